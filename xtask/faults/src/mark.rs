//! Who takes part in the workload, and the mark that names each thing that they write.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    AnnSender,
    McpSender,
    AnnSocketSender,
    MrpSender,
    MrpSocketSender,
    /// Sends mail that attaches a blob.
    Uploader,
    /// Not a client: the author of the uploader's bytes.
    Blob,
    Talker,
    /// Not a client: the author of the answers that the talker gets.
    Model,
    AnnPoller,
    AnnListener,
    /// Polls as MRP's published contract does, where the reply itself marks mail as delivered.
    PlainPoller,
    AckingPoller,
    MrpListener,
    Webhook,
    /// Is sent nothing, and so must see nothing.
    Stranger,
}

use Role::*;

impl Role {
    pub const SENDERS: [Role; 6] = [AnnSender, McpSender, AnnSocketSender, MrpSender, MrpSocketSender, Uploader];
    pub const RECEIVERS: [Role; 6] = [AnnPoller, AnnListener, PlainPoller, AckingPoller, MrpListener, Webhook];
    /// ANN shows only a notice of mail that has attachments.
    pub const MRP_RECEIVERS: [Role; 4] = [PlainPoller, AckingPoller, MrpListener, Webhook];

    pub fn authors() -> impl Iterator<Item = Role> {
        Self::SENDERS.into_iter().chain([Blob, Talker, Model])
    }
}

/// It is part of the content, so it can be found in a reply, a file or a system call. An author's numbers only rise.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Mark {
    pub author: Role,
    pub number: u32,
}

impl Mark {
    pub fn text(self) -> String {
        format!("~{}.{:08}~", self.author as u8, self.number)
    }

    pub fn all_in(bytes: &[u8]) -> Vec<Mark> {
        let parse = |between: &str| {
            let (author, number) = between.split_at_checked(1)?;
            let number = number.strip_prefix('.').filter(|digits| digits.len() == 8)?.parse().ok()?;
            Some(Mark { author: Role::authors().nth(author.parse().ok()?)?, number })
        };
        String::from_utf8_lossy(bytes).split('~').filter_map(parse).collect()
    }

    pub fn first_in(bytes: &[u8]) -> Option<Mark> {
        Self::all_in(bytes).first().copied()
    }
}

impl fmt::Debug for Mark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:?} #{}", self.author, self.number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_authors_mark_is_found_among_other_bytes() {
        for author in Role::authors() {
            let mark = Mark { author, number: 42 };
            assert_eq!(Mark::all_in(&[b"\xff~1.2~\0", mark.text().as_bytes(), b"~"].concat()), [mark]);
        }
    }
}
