//! `world validate`.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use anstyle::AnsiColor;

use super::disk::{Disk, openable};
use super::watch::{Watch, listing};
use super::write::{self, Content};
use super::{Exit, Failure, output, packs};
use crate::analysis::{self, Fixed};
use crate::diagnostic::{Diagnostic, Safety};
use crate::load::Loaded;
use crate::report::{self, Findings, Format, Style};
use crate::words::{count, list, one_line};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  world validate                       Check the pack that holds this folder, and any below it
  world validate --fix my-game         Mend what has only one cure, and report the rest
  world validate --watch my-game       Check again on every save
  world validate --deny-warnings --format github games/    In GitHub Actions")]
pub struct Args {
    /// Packs, files in packs, or folders that have packs below them [default: .]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Exit with 1 on warnings too
    #[arg(long)]
    deny_warnings: bool,
    /// Apply the safe fixes, keeping comments, layout and line endings
    #[arg(long)]
    fix: bool,
    /// Check again whenever a file changes
    #[arg(long)]
    watch: bool,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    if args.watch {
        return watch(&args);
    }
    let (report, exit) = validate(&args)?;
    output::print(&report)?;
    Ok(exit)
}

fn watch(args: &Args) -> Result<Exit, Failure> {
    packs::find_all(&args.paths)?;
    let paths = args.paths.clone();
    let watch = Watch::from_here(move || {
        let roots = packs::find_all(&paths).unwrap_or_default();
        Vec::from_iter(roots.into_iter().map(|root| (listing(&root), root)))
    });
    let redraws = std::io::stdout().is_terminal() && matches!(args.format, Format::Human | Format::Short);
    loop {
        if redraws {
            output::print("\x1b[2J\x1b[H")?;
        }
        match validate(args) {
            Ok((report, exit)) if !output::print_while_open(&report)? => return Ok(exit),
            Ok(_) => {}
            Err(failure) => _ = output::report(failure),
        }
        output::progress("Watching for changes. Press Ctrl-C to stop.\n");
        watch.edits.recv().map_err(|_| Failure::new("the watch for changes has stopped"))?;
    }
}

/// What to print, and the exit code.
fn validate(args: &Args) -> Result<(String, Exit), Failure> {
    let mut checked = Vec::new();
    for root in packs::find_all(&args.paths)? {
        if args.fix {
            fix(&root)?;
        }
        // The lints work in the memory that this frees.
        let loaded = packs::load(&root, args.format)?.without_entries();
        let diagnostics = analysis::check(&loaded);
        checked.push((loaded, diagnostics));
    }
    let findings: Vec<_> =
        checked.iter().map(|(loaded, diagnostics)| Findings { sources: &loaded.sources, diagnostics }).collect();
    let style = output::style();
    let mut report = report::render(args.format, &findings, style);
    if args.format == Format::Human {
        report += &report::inert(&summary(&checked, style));
    }
    let fails =
        checked.iter().flat_map(|(_, diagnostics)| diagnostics).any(|found| found.is_error() || args.deny_warnings);
    // Freeing a large world takes a tenth as long as loading it, and nobody need wait for that.
    rayon::spawn(|| drop(checked));
    Ok((report, if fails { Exit::Fault } else { Exit::Fine }))
}

fn fix(root: &Path) -> Result<(), Failure> {
    let fixed = analysis::fix(Disk, root).map_err(|error| Failure::io("read the pack in", openable(root), &error))?;
    for Fixed { original, text, fixes } in fixed {
        let (path, encoding) = (&original.path, original.encoding);
        write::file(path, Content::EditOf(&encoding.encode(&original.text)), &encoding.encode(&text))?;
        output::progress(&format!("Fixed {} in {}\n", count(fixes, "problem"), output::path(path)));
    }
    Ok(())
}

fn summary(checked: &[(Loaded, Vec<Diagnostic>)], style: Style) -> String {
    let all = || checked.iter().flat_map(|(_, diagnostics)| diagnostics);
    let errors = all().filter(|found| found.is_error()).count();
    let tallies = [(errors, "error"), (all().count() - errors, "warning")];
    let found =
        list(tallies.into_iter().filter(|&(number, _)| number > 0).map(|(number, noun)| count(number, noun)), "and");
    let place = match checked {
        [(Loaded { world: Some(world), .. }, _)] => format!(" in {}", one_line(world.title.trim())),
        [_] => String::new(),
        _ => format!(" in {}", count(checked.len(), "pack")),
    };
    let Some(first) = all().next() else {
        return style.paint(AnsiColor::Green.on_default().bold(), &format!("No problems found{place}.")) + "\n";
    };
    let mut text = style.bold(&format!("Found {found}{place}."));
    let fixable = all().filter(|found| found.fixes.iter().any(|fix| fix.safety == Safety::Safe)).count();
    if fixable > 0 {
        text += &format!(" `--fix` can mend {fixable}.");
    }
    text + &format!(" To read more, run `world explain {}`.\n", first.code)
}
