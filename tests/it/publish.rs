//! `world publish`, as far as that needs no browser. `web/tests` plays the pages.

use std::io::{Cursor, Read, Write};

use crate::support::{Folder, repository};

const PACK: &str = "
    # world.yaml
    format: 2
    title: Salt & <Pepper>
    ifid: 8f3b2c1a-5d4e-4f60-9a7b-0c1d2e3f4a5b
    start: quay
    # rooms.yaml
    - {id: quay, name: Slipway, description: The butler did it.}
";

fn bytes(folder: &Folder, name: &str) -> Vec<u8> {
    std::fs::read(folder.path().join(name)).unwrap()
}

#[test]
fn a_page_has_the_title_and_the_ifid_and_hides_the_story() {
    let folder = Folder::pack(PACK);
    let run = folder.run(&["publish"]);
    assert_eq!((run.code, &*run.stderr), (0, ""));
    assert!(run.stdout.starts_with("Wrote `game.html` ("), "{run:?}");
    let page = folder.read("game.html");
    assert!(page.contains("<title>Salt &amp; &lt;Pepper&gt;</title>"));
    assert!(page.contains("property=\"ifiction:ifid\" content=\"8F3B2C1A-5D4E-4F60-9A7B-0C1D2E3F4A5B\""));
    assert!(page.contains("UUID://8F3B2C1A-5D4E-4F60-9A7B-0C1D2E3F4A5B//"));
    assert!(!page.contains("butler") && !page.contains("Slipway"));
}

#[test]
fn the_same_pack_gives_the_same_file_and_an_archive_holds_it() {
    let (folder, showcase) = (Folder::empty(), repository("worlds/showcase"));
    for name in ["a.html", "site/b.HTM", "a.zip", "b.ZIP", "a.html", "a.zip"] {
        assert_eq!(folder.run(&["publish", showcase.to_str().unwrap(), "--out", name]).code, 0, "{name}");
    }
    assert!(bytes(&folder, "a.html") == bytes(&folder, "site/b.HTM"));
    assert!(bytes(&folder, "a.zip") == bytes(&folder, "b.ZIP"));
    let (mut archive, mut page) = (zip::ZipArchive::new(Cursor::new(bytes(&folder, "a.zip"))).unwrap(), String::new());
    archive.by_name("index.html").unwrap().read_to_string(&mut page).unwrap();
    assert!(archive.len() == 1 && page == folder.read("a.html") && page.contains("data:image/png;base64,iVBOR"));
}

#[test]
fn a_pack_with_errors_is_refused_as_by_validate() {
    let folder = Folder::pack(&PACK.replace("start: quay", "start: qauy"));
    let run = folder.run(&["publish"]);
    assert!(run.code == 1 && run.stdout.starts_with("error[unknown-room]"), "{run:?}");
    assert!(folder.run(&["validate"]).stdout.starts_with(&run.stdout));
    assert!(!folder.path().join("game.html").exists());
}

#[test]
fn only_a_published_game_is_replaced() {
    let folder = Folder::pack(PACK);
    folder.write("index.html", "<!doctype html>\n<title>My blog</title>\n");
    folder.run(&["publish", "--out", "entry.zip"]);
    let mut archive = zip::ZipWriter::new_append(Cursor::new(bytes(&folder, "entry.zip"))).unwrap();
    archive.start_file("walkthrough.txt", zip::write::SimpleFileOptions::default()).unwrap();
    archive.write_all(b"north").unwrap();
    folder.write("entry.zip", archive.finish().unwrap().into_inner());
    for (name, why) in [
        ("index.html", "is not a game as `world publish` wrote it"),
        ("entry.zip", "is not a game as `world publish` wrote it"),
        ("rooms.yaml", "is not the name of a page or an archive"),
    ] {
        let (before, run) = (bytes(&folder, name), folder.run(&["publish", "--out", name]));
        assert!(run.code == 2 && run.stderr.contains(why), "{run:?}");
        assert!(before == bytes(&folder, name));
    }
}

#[test]
fn a_page_is_still_known_after_git_or_an_editor_has_changed_its_line_endings() {
    let folder = Folder::pack(PACK);
    folder.run(&["publish"]);
    folder.write("game.html", format!("\u{feff}{}", folder.read("game.html").replace('\n', "\r\n")));
    assert_eq!(folder.run(&["publish"]).code, 0);
}

#[test]
fn a_cover_goes_by_its_content_and_one_that_is_no_image_is_an_error() {
    let folder = Folder::pack(&PACK.replace("start: quay", "start: quay\n    cover: cover.png"));
    folder.write("cover.png", b"\xff\xd8\xff\xe0");
    folder.run(&["publish"]);
    assert!(folder.read("game.html").contains("\"data:image/jpeg;base64,/9j/4A==\""));
    folder.write("cover.png", "RIFF....WEBP");
    let run = folder.run(&["publish"]);
    assert!(run.code == 1 && run.stdout.contains("`cover.png` holds no PNG or JPEG image"), "{run:?}");
    assert!(run.stdout.contains("world.yaml:5:8"), "{run:?}");
}

#[test]
fn a_game_without_an_ifid_is_published_with_one_to_add() {
    let folder = Folder::pack("# rooms.yaml\n- {id: quay, name: Quay, description: Wet.}");
    let run = folder.run(&["publish"]);
    assert!(run.code == 0 && run.stderr.contains("run `world upgrade`, then add"), "{run:?}");
    folder.run(&["upgrade"]);
    folder.write("world.yaml", folder.read("world.yaml") + &run.stderr[run.stderr.find("ifid: ").unwrap()..]);
    assert_eq!(folder.run(&["publish"]).stderr, "");
}
