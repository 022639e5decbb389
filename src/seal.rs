//! Opaque ids and cursors. Each is one AES block over a row's key, so it needs no index, reveals no counts, and
//! cannot be made up. Longer claims carry a tag instead.

use aes::Aes128;
use aes::cipher::{BlockCipherDecrypt, BlockCipherEncrypt, KeyInit};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use chacha20poly1305::XChaCha20Poly1305;
use chacha20poly1305::aead::{Aead, Payload};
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
    Voice = 14,
    Conversation = 15,
    Utterance = 16,
    HistoryCursor = 17,
    ContentKey = 18,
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

    /// Numbers that anybody can read, and that hold only together with `parts`.
    pub fn sign_numbers<const N: usize>(&self, kind: Kind, parts: &[&[u8]], numbers: [i64; N]) -> String {
        let claims = hex::encode(numbers.map(i64::to_be_bytes).as_flattened());
        self.tag(kind, &[parts, &[claims.as_bytes()]].concat()) + &claims
    }

    pub fn read_numbers<const N: usize>(&self, kind: Kind, parts: &[&[u8]], text: &str) -> Option<[i64; N]> {
        let ((tag, claims), mut numbers) = (text.split_at_checked(2 * TAG_BYTES)?, [[0; 8]; N]);
        hex::decode_to_slice(claims, numbers.as_flattened_mut()).ok()?;
        self.has_tag(kind, &[parts, &[claims.as_bytes()]].concat(), tag).then(|| numbers.map(i64::from_be_bytes))
    }

    fn cipher(&self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new(&self.mac(Kind::ContentKey, &[]).finalize().into_bytes())
    }

    /// Text that opens only for the same `holder`.
    pub fn encrypt(&self, holder: &[u8], plain: &[u8]) -> String {
        let nonce: [u8; 24] = rand::random();
        let sealed =
            self.cipher().encrypt(&nonce.into(), Payload { msg: plain, aad: holder }).expect("it fits in memory");
        BASE64_URL_SAFE_NO_PAD.encode([&nonce[..], &sealed].concat())
    }

    pub fn decrypt(&self, holder: &[u8], text: &str) -> Option<Vec<u8>> {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(text).ok()?;
        let (nonce, sealed) = bytes.split_first_chunk::<24>()?;
        self.cipher().decrypt(nonce.into(), Payload { msg: sealed, aad: holder }).ok()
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

    /// Opens the seal in a secret that is a prefix, `_`, a seal and a random part. That part is not checked.
    pub fn open_in_secret(&self, kind: Kind, secret: &str) -> Option<(i64, i64)> {
        self.open(kind, secret.split_once('_')?.1.get(..32)?)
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
