use super::*;

const LOG: &str = "/data/relayard.db-wal";
const MAIL: Mark = Mark { author: Role::MrpSender, number: 1 };
const BLOB: Mark = Mark { author: Role::Blob, number: 1 };
const PAGE_BYTES: usize = 16;
const FRAME_BYTES: usize = 24 + PAGE_BYTES;

fn hex(bytes: impl AsRef<[u8]>) -> String {
    bytes.as_ref().iter().map(|byte| format!("\\x{byte:02x}")).collect()
}

fn write(path: &str, offset: usize, bytes: &[u8]) -> String {
    format!("1  pwrite64(5<{}>, \"{}\", {2}, {offset}) = {2}", hex(path), hex(bytes), bytes.len())
}

fn frame(content: &str, commits: bool) -> Vec<u8> {
    let header = [0, 0, 0, 1, 0, 0, 0, commits.into()];
    [&header, b"saltsalt", &[0; 8], format!("{content:PAGE_BYTES$}").as_bytes()].concat()
}

fn commit(mark: Mark) -> String {
    write(LOG, 32, &frame(&mark.text(), true))
}

fn sync(path: &str) -> String {
    format!("2  fsync(5<{}>) = 0", hex(path))
}

fn reply() -> String {
    format!("3  writev(9<{}>, [{{iov_base=\"{}\", iov_len=6}}], 1) = 6", hex("socket:[7]"), hex("\"id_1\""))
}

fn is_proved(mark: Mark, lines: &[&str]) -> bool {
    let header = [&[0; 8][..], &(PAGE_BYTES as u32).to_be_bytes(), &[0; 4], b"saltsalt", &[0; 8]].concat();
    check(&parse(&lines.join("\n")), &header, &[Event::Accepted { mark, id: "id_1".into() }]).is_empty()
}

#[test]
fn the_log_must_be_written_then_synced_before_the_reply() {
    let (commit, sync, reply) = (&commit(MAIL), &sync(LOG), &reply());
    assert!(is_proved(MAIL, &[commit, sync, reply]));
    assert!(!is_proved(MAIL, &[commit, reply, sync]));
    assert!(!is_proved(MAIL, &[sync, commit, reply]));
    assert!(!is_proved(MAIL, &[commit, sync]));
    assert!(!is_proved(MAIL, &[commit, &sync.replace("= 0", "= -1 EIO (Input/output error)"), reply]));
}

#[test]
fn a_sync_covers_what_preceded_its_start_and_counts_from_its_end() {
    let (began, ended) = (&sync(LOG).replace(") = 0", " <unfinished ...>"), "2  <... fsync resumed>) = 0");
    let (commit, reply) = (&commit(MAIL), &reply());
    assert!(is_proved(MAIL, &[commit, began, ended, reply]));
    assert!(!is_proved(MAIL, &[began, commit, ended, reply]));
    assert!(!is_proved(MAIL, &[commit, began, reply, ended]));
}

#[test]
fn the_whole_transaction_must_be_synced_however_it_is_split() {
    let frames = [frame(&MAIL.text(), false), frame("", true)].concat();
    for split in [30, FRAME_BYTES] {
        let (first, second) = (&write(LOG, 32, &frames[..split]), &write(LOG, 32 + split, &frames[split..]));
        assert!(is_proved(MAIL, &[first, second, &sync(LOG), &reply()]));
        assert!(!is_proved(MAIL, &[first, &sync(LOG), second, &reply()]));
    }
}

#[test]
fn a_blob_needs_its_file_its_folder_and_its_record() {
    let (staged, folder) = ("/data/blobs/a#1", "/data/blobs");
    let rename = format!("1  rename(\"{}\", \"{}\") = 0", hex(staged), hex("/data/blobs/a"));
    let steps = [write(staged, 0, BLOB.text().as_bytes()), sync(staged), rename, sync(folder), commit(BLOB), sync(LOG)];
    let proved_by = |order: &[usize]| {
        is_proved(BLOB, &[&Vec::from_iter(order.iter().map(|&step| steps[step].as_str())).join("\n"), &reply()])
    };
    assert!(proved_by(&[0, 1, 2, 3, 4, 5]));
    assert!(!proved_by(&[0, 2, 3, 4, 5]));
    assert!(!proved_by(&[0, 1, 3, 2, 4, 5]));
    assert!(!proved_by(&[0, 1, 2, 3, 4]));
}
