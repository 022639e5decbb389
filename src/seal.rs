//! Opaque ids and cursors. Each is one AES block over a row's key, so it needs no index, reveals no counts, and
//! cannot be made up.

use aes::Aes128;
use aes::cipher::{BlockCipherDecrypt, BlockCipherEncrypt, KeyInit};

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Message = 1,
    Blob = 2,
    MailCursor = 3,
    SearchCursor = 4,
    Delivery = 5,
}

pub struct Sealer(Aes128);

/// The block holds the kind and two numbers of this many bits. Its other 32 bits are zero, which a forgery must hit.
const BITS: u32 = 44;
const MASK: u128 = (1 << BITS) - 1;

impl Sealer {
    pub fn new(key: [u8; 16]) -> Self {
        Self(Aes128::new(&key.into()))
    }

    pub fn seal(&self, kind: Kind, first: i64, second: i64) -> String {
        let plain = (kind as u128) << (2 * BITS) | (first as u128 & MASK) << BITS | (second as u128 & MASK);
        let mut block = plain.to_be_bytes().into();
        self.0.encrypt_block(&mut block);
        hex::encode(block)
    }

    pub fn open(&self, kind: Kind, text: &str) -> Option<(i64, i64)> {
        let mut bytes = [0; 16];
        hex::decode_to_slice(text, &mut bytes).ok()?;
        let mut block = bytes.into();
        self.0.decrypt_block(&mut block);
        let plain = u128::from_be_bytes(block.into());
        // Upper case would be a second spelling of the same id.
        let genuine = plain >> (2 * BITS) == kind as u128 && !text.bytes().any(|byte| byte.is_ascii_uppercase());
        genuine.then_some(((plain >> BITS & MASK) as i64, (plain & MASK) as i64))
    }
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
