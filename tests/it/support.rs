//! Scratch folders, and running `world` in them.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub const BINARY: &str = env!("CARGO_BIN_EXE_world");

/// A path in this repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Fails if a generated file is stale or, with `UPDATE=1`, rewrites it.
pub fn assert_generated(path: &str, expected: &str) {
    let file = repository(path);
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(&file, expected).unwrap();
    }
    let found = std::fs::read_to_string(file).unwrap_or_default().replace("\r\n", "\n");
    assert!(found == expected, "`{path}` is stale: run `UPDATE=1 cargo test --test it generated`");
}

/// A temporary folder, in which commands run.
pub struct Folder(tempfile::TempDir);

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    /// The files of the pack at `path`, in a folder of their own.
    pub fn copy_of(path: &Path) -> Self {
        let folder = Self::empty();
        let files = walkdir::WalkDir::new(path).into_iter().map(|entry| entry.unwrap().into_path());
        for file in files.filter(|it| it.is_file()) {
            folder.write(file.strip_prefix(path).unwrap(), std::fs::read(&file).unwrap());
        }
        folder
    }

    pub fn empty() -> Self {
        // By its real name, as a command sees it: on macOS the usual one is a link, and on Windows it may be shortened.
        Self(tempfile::tempdir_in(dunce::canonicalize(std::env::temp_dir()).unwrap()).unwrap())
    }

    /// A folder that is the pack which [`split`](crate::fixture::split) finds in `fixture`.
    pub fn pack(fixture: &str) -> Self {
        let folder = Self::empty();
        folder.write_pack("", fixture);
        folder
    }

    pub fn write_pack(&self, under: &str, fixture: &str) {
        for (path, text) in crate::fixture::split(fixture) {
            self.write(Path::new(under).join(path), text);
        }
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let path = self.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }

    pub fn read(&self, path: impl AsRef<Path>) -> String {
        std::fs::read_to_string(self.path().join(path)).unwrap()
    }

    /// Every file, hidden ones too, with its text. A picture's bytes are escaped.
    pub fn contents(&self) -> BTreeMap<PathBuf, String> {
        let files = walkdir::WalkDir::new(self.path()).into_iter().map(|entry| entry.unwrap().into_path());
        let text = |bytes| String::from_utf8(bytes).unwrap_or_else(|error| error.as_bytes().escape_ascii().to_string());
        let named =
            |path: PathBuf| (path.strip_prefix(self.path()).unwrap().into(), text(std::fs::read(path).unwrap()));
        files.filter(|path| path.is_file()).map(named).collect()
    }

    /// `world` with these arguments, run here, with a home folder of its own and no colour settings.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command.args(arguments).current_dir(self.path()).env("HOME", self.path().join(".home"));
        for name in ["XDG_DATA_HOME", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "CI", "GITHUB_WORKSPACE"] {
            command.env_remove(name);
        }
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.run_with_input(arguments, "")
    }

    pub fn run_with_input(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
        Run::of(&mut self.command(arguments), input)
    }

    /// With no file allowed to grow past this many blocks, a write fails as it would on a full disk.
    #[cfg(unix)]
    pub fn run_with_space(&self, blocks: u32, arguments: &str, input: &str) -> Run {
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" {arguments}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, BINARY]).current_dir(self.path()).env("HOME", self.path().join(".home"));
        Run::of(shell.env_remove("XDG_DATA_HOME"), input)
    }
}

impl Run {
    pub fn of(command: &mut Command, input: impl AsRef<[u8]>) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        // On a thread, so that neither side waits on a full pipe. The command may end before it has read all.
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let run = Run { code: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) };
        assert!(!run.stderr.contains("panicked"), "{}", run.stderr);
        run
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:#?}"))
    }
}
