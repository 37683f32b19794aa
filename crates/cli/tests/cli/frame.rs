//! What every verb does alike, shown on one of them.

use std::{
    fs,
    io::{self, Write},
    process::{Command, Stdio},
};

use crate::{FAIRGROUND, objects, printed, refusal};

const BOARD: &str = "1 2 3 4 5 6 7 0 8";

#[test]
fn json_is_accepted_anywhere_on_the_line() {
    let last = printed("fifteen solve --json", BOARD);
    assert!(last.starts_with('{'));
    assert_eq!(printed("fifteen --json solve", BOARD), last);
    assert_eq!(printed("--json fifteen solve", BOARD), last);
}

#[test]
fn a_file_saved_as_utf_16_reads_like_standard_input() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/utf-16.txt");
    let text = format!("\u{FEFF}{BOARD}\r\n");
    fs::write(path, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    let run = assert_cmd::Command::new(FAIRGROUND).args(["fifteen", "solve", path]).assert();
    run.success().stdout(printed("fifteen solve -", BOARD));
}

#[test]
fn blank_lines_and_comments_are_skipped_but_counted() {
    let text = format!("# easy\n\n{BOARD} # one move\n");
    assert_eq!(objects("fifteen solve", text.as_str()).len(), 1);
    let said = refusal("fifteen solve", text + "1 2 3 4 5 6 7 oops 8");
    assert!(said.starts_with("error: standard input, line 4: \"oops\""), "{said}");
}

#[test]
fn missing_empty_and_oversized_input_is_refused() {
    assert!(refusal("fifteen solve absent.txt", "").contains("cannot read absent.txt"));
    assert!(refusal("fifteen solve", "# nothing\n").contains("nothing to read"));
    assert!(refusal("fifteen solve", vec![b' '; (32 << 20) + 1]).contains("32 MiB"));
}

#[test]
fn a_closed_pipe_is_not_an_error() -> io::Result<()> {
    let (reader, writer) = io::pipe()?;
    drop(reader);
    let mut command = Command::new(FAIRGROUND);
    command.args(["fifteen", "solve"]).stdin(Stdio::piped()).stdout(writer).stderr(Stdio::piped());
    let mut child = command.spawn()?;
    child.stdin.take().unwrap().write_all(BOARD.as_bytes())?;
    let ended = child.wait_with_output()?;
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), vec![]));
    Ok(())
}
