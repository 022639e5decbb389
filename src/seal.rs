//! Opaque ids and cursors. Each is one AES block over a row's key, so it needs no index, reveals no counts, and
//! cannot be made up. Longer claims carry a tag instead.

use aes::Aes128;
use aes::cipher::{BlockCipherDecrypt, BlockCipherEncrypt, KeyInit};
use hmac::{Hmac, Mac};
use sha2::Sha256;

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Message = 1,
    Blob = 2,
    MailCursor = 3,
    SearchCursor = 4,
    Delivery = 5,
    Agent = 6,
    Post = 7,
    Token = 8,
    Connection = 9,
    Grant = 10,
    Challenge = 11,
    Nonce = 12,
    Ticket = 13,
}

#[derive(Clone)]
pub struct Sealer(Aes128, Hmac<Sha256>);

/// The block holds the kind and two numbers of this many bits. Its other 32 bits are zero, which a forgery must hit.
const BITS: u32 = 44;
const TAG_BYTES: usize = 16;
const MASK: u128 = (1 << BITS) - 1;

impl Sealer {
    pub fn new(key: [u8; 16]) -> Self {
        let tagging_key = <Sha256 as sha2::Digest>::digest(key);
        Self(Aes128::new(&key.into()), Hmac::new_from_slice(&tagging_key).expect("any key will do"))
    }

    fn mac(&self, kind: Kind, parts: &[&[u8]]) -> Hmac<Sha256> {
        let add =
            |mac: Hmac<Sha256>, part: &&[u8]| mac.chain_update((part.len() as u64).to_le_bytes()).chain_update(part);
        parts.iter().fold(self.1.clone().chain_update([kind as u8]), add)
    }

    pub fn tag(&self, kind: Kind, parts: &[&[u8]]) -> String {
        hex::encode(&self.mac(kind, parts).finalize().into_bytes()[..TAG_BYTES])
    }

    pub fn has_tag(&self, kind: Kind, parts: &[&[u8]], tag: &str) -> bool {
        block_of(tag).is_some_and(|tag| self.mac(kind, parts).verify_truncated_left(&tag).is_ok())
    }

    /// A number for `parts` that nobody else can predict.
    pub fn number(&self, kind: Kind, parts: &[&[u8]]) -> i64 {
        i64::from_le_bytes(*self.mac(kind, parts).finalize().into_bytes().first_chunk().expect("a digest has 32 bytes"))
    }

    pub fn seal(&self, kind: Kind, first: i64, second: i64) -> String {
        let plain = (kind as u128) << (2 * BITS) | (first as u128 & MASK) << BITS | (second as u128 & MASK);
        let mut block = plain.to_be_bytes().into();
        self.0.encrypt_block(&mut block);
        hex::encode(block)
    }

    pub fn open(&self, kind: Kind, text: &str) -> Option<(i64, i64)> {
        let mut block = block_of(text)?.into();
        self.0.decrypt_block(&mut block);
        let plain = u128::from_be_bytes(block.into());
        (plain >> (2 * BITS) == kind as u128).then_some(((plain >> BITS & MASK) as i64, (plain & MASK) as i64))
    }
}

fn block_of(text: &str) -> Option<[u8; 16]> {
    let mut bytes = [0; 16];
    hex::decode_to_slice(text, &mut bytes).ok()?;
    // Upper case would be a second spelling of the same id.
    (!text.bytes().any(|byte| byte.is_ascii_uppercase())).then_some(bytes)
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn a_seal_opens_only_unchanged_as_its_kind_under_its_key() {
        let mut random = StdRng::seed_from_u64(1);
        for _ in 0..2000 {
            let sealer = Sealer::new(random.random());
            let values = (random.random_range(0..1 << BITS), random.random_range(0..1 << BITS));
            let text = sealer.seal(Kind::Message, values.0, values.1);
            assert_eq!(sealer.open(Kind::Message, &text), Some(values));
            assert_eq!(sealer.open(Kind::Blob, &text), None);
            assert_eq!(Sealer::new(random.random()).open(Kind::Message, &text), None);

            let mut tampered = hex::decode(&text).unwrap();
            tampered[random.random_range(0..16)] ^= 1 << random.random_range(0..8);
            assert_eq!(sealer.open(Kind::Message, &hex::encode(tampered)), None);
        }
    }
}
