//! Checks the signatures of concurrent requests together, at under half the cost of each alone.
//!
//! A batch can accept a signature that `verify_strict` refuses, but only if its key or its `R` has a small-order part.
//! [`usable_key`] refuses such keys, and `R` is hashed into the signature, so only the key's holder can choose it.
//! Nobody else can therefore forge a signature, or respell one that they have seen.

use ed25519_dalek::{Signature, VerifyingKey};
use tokio::sync::{mpsc, oneshot};

use crate::batching::next_batch;
use crate::store::PublicKey;

/// Beyond this a batch gains little, and holds its thread for over a millisecond.
const BATCH: usize = 64;

/// The key, if it is a canonical point of prime order, as every honestly made key is.
pub fn usable_key(key: &PublicKey) -> Option<VerifyingKey> {
    let verifying = VerifyingKey::from_bytes(&key.0).ok()?;
    let point = verifying.to_edwards();
    (!verifying.is_weak() && point.is_torsion_free() && point.compress().0 == key.0).then_some(verifying)
}

struct Check {
    key: VerifyingKey,
    text: String,
    signature: Signature,
    verdict: oneshot::Sender<bool>,
}

pub struct Verifier(mpsc::UnboundedSender<Check>);

impl Verifier {
    pub fn start() -> Self {
        let (queue, mut checks) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            while let Some(batch) = next_batch(&mut checks, BATCH).await {
                answer(batch);
            }
        });
        Self(queue)
    }

    pub async fn verify(&self, key: VerifyingKey, text: String, signature: Signature) -> bool {
        let (verdict, answer) = oneshot::channel();
        self.0.send(Check { key, text, signature, verdict }).is_ok() && answer.await == Ok(true)
    }
}

fn answer(batch: Vec<Check>) {
    let texts: Vec<&[u8]> = batch.iter().map(|check| check.text.as_bytes()).collect();
    let (signatures, keys): (Vec<_>, Vec<_>) = batch.iter().map(|check| (check.signature, check.key)).unzip();
    let all_valid = batch.len() > 1 && ed25519_dalek::verify_batch(&texts, &signatures, &keys).is_ok();
    for check in batch {
        let valid = all_valid || check.key.verify_strict(check.text.as_bytes(), &check.signature).is_ok();
        let _ = check.verdict.send(valid);
    }
}

#[cfg(test)]
mod tests {
    use ed25519_dalek::{Signer, SigningKey};
    use futures_util::future::join_all;
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[tokio::test]
    async fn a_batch_gives_each_signature_its_own_verdict() {
        let mut random = StdRng::seed_from_u64(3);
        let verifier = Verifier::start();
        for size in [1, 2, 3, 40, 64, 100] {
            for wrong_share in [0.0, 0.1, 1.0] {
                let expected: Vec<bool> = (0..size).map(|_| !random.random_bool(wrong_share)).collect();
                let checks = expected.iter().map(|&valid| {
                    let key = SigningKey::from_bytes(&random.random());
                    let signature = key.sign(if valid { b"right" } else { b"wrong" });
                    verifier.verify(key.verifying_key(), "right".into(), signature)
                });
                assert_eq!(join_all(checks).await, expected);
            }
        }
    }

    #[test]
    fn keys_with_a_small_order_part_are_refused() {
        let honest = SigningKey::from_bytes(&[7; 32]).verifying_key();
        assert!(usable_key(&PublicKey(honest.to_bytes())).is_some());

        let order_four = VerifyingKey::from_bytes(&[0; 32]).unwrap().to_edwards();
        let neutral = order_four - order_four;
        for point in [order_four, neutral, honest.to_edwards() + order_four] {
            assert!(usable_key(&PublicKey(point.compress().0)).is_none());
        }
    }
}
