//! Spoils valid inputs, by a seed.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

const ROUNDS: usize = 60;

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "", " ", "\t", "\n", "\r\n", "\n\n", "\0", "\"", "'", "\\", "\\u0000", "\\ud800", "%", "%00", "%ff", "%2", "+", "&", "=",
    ";", ",", ":", ".", "_", "-", "/", "(", ")", "{", "}", "[", "]", "é", "😀", "\u{feff}", "İ", "null", "data:", "[DONE]",
];

#[rustfmt::skip]
const NUMBERS: &[&str] = &[
    "0", "-1", "60", "0000", "9999", "1.5", "1e308", "1e999", "2147483648", "4294967295", "999999999999999",
    "-999999999999999", "9223372036854775807", "-9223372036854775808", "18446744073709551615", "99999999999999999999999",
];

pub struct Mutator {
    random: StdRng,
    seed: u64,
    round: usize,
    rounds: usize,
    /// What this round has made.
    made: Vec<String>,
}

fn variable<T: std::str::FromStr>(name: &str) -> Option<T> {
    std::env::var(name).ok().map(|text| text.parse().unwrap_or_else(|_| panic!("{name} must be a number")))
}

impl Mutator {
    pub fn new() -> Self {
        let (seed, rounds) = (variable("FUZZ_SEED").unwrap_or(1), variable("FUZZ_ROUNDS").unwrap_or(ROUNDS));
        Self { random: StdRng::seed_from_u64(seed), seed, round: 0, rounds, made: Vec::new() }
    }

    pub fn next_round(&mut self) -> bool {
        self.made.clear();
        self.round += 1;
        self.round <= self.rounds
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.random.random_range(0..bound)
    }

    pub fn pick<'a, T>(&mut self, all: &'a [T]) -> &'a T {
        all.choose(&mut self.random).unwrap()
    }

    pub fn bytes(&mut self, valid: impl AsRef<[u8]>) -> Vec<u8> {
        let mut bytes = valid.as_ref().to_vec();
        for _ in 0..*self.pick(&[1, 1, 1, 2, 4]) {
            let start = self.below(bytes.len() + 1);
            let end = bytes.len().min(start + self.below(12));
            let (place, new) = match self.below(8) {
                0 => (start..bytes.len(), Vec::new()),
                1 => (start..end, Vec::new()),
                2 => (start..end.min(start + 1), vec![self.random.random()]),
                3 => (start..start, bytes[start..end].repeat(*self.pick(&[1, 2, 300]))),
                4 => {
                    let first = (start..bytes.len()).find(|at| bytes[*at].is_ascii_digit()).unwrap_or(start);
                    let digits = bytes[first..].iter().take_while(|byte| byte.is_ascii_digit()).count();
                    (first..first + digits, self.pick(NUMBERS).as_bytes().to_vec())
                }
                // A check of the length in bytes passes, and a slice may split the character.
                5 => (start..bytes.len().min(start + 2), "é".into()),
                6 => (start..end, self.pick(PIECES).as_bytes().to_vec()),
                _ => (start..start, self.pick(PIECES).as_bytes().to_vec()),
            };
            bytes.splice(place, new);
        }
        self.made.push(bytes.escape_ascii().to_string());
        bytes
    }

    pub fn text(&mut self, valid: &str) -> String {
        String::from_utf8_lossy(&self.bytes(valid)).into_owned()
    }

    /// Without the bytes for which HTTP itself refuses a request.
    pub fn header(&mut self, valid: impl AsRef<[u8]>) -> http::HeaderValue {
        let mut bytes = self.bytes(valid);
        bytes.retain(|byte| *byte == b'\t' || !byte.is_ascii_control());
        http::HeaderValue::from_bytes(&bytes).unwrap()
    }

    /// It is still JSON, so it gets further than spoiled bytes do.
    pub fn value(&mut self, valid: &Value) -> Value {
        let mut value = valid.clone();
        for _ in 0..*self.pick(&[1, 1, 2]) {
            self.change_within(&mut value);
        }
        self.made.push(value.to_string());
        value
    }

    pub fn json(&mut self, valid: &Value) -> Vec<u8> {
        if self.below(3) == 0 { self.bytes(valid.to_string()) } else { self.value(valid).to_string().into() }
    }

    fn change_within(&mut self, value: &mut Value) {
        match (value, self.below(10)) {
            (Value::Object(fields), 0) if !fields.is_empty() => {
                let name = fields.keys().choose(&mut self.random).unwrap().clone();
                let removed = fields.remove(&name).unwrap();
                if self.below(2) == 0 {
                    fields.insert(self.text(&name), removed);
                }
            }
            (Value::Object(fields), 2..) if !fields.is_empty() => {
                let field = fields.values_mut().choose(&mut self.random).unwrap();
                self.change_within(field);
            }
            (Value::Array(items), 0) => items.extend(items.clone()),
            (Value::Array(items), 2..) if !items.is_empty() => {
                let index = self.below(items.len());
                self.change_within(&mut items[index]);
            }
            // PostgreSQL's text cannot hold it.
            (Value::String(text), 0 | 1) => text.push('\0'),
            (Value::String(text), 4..) => *text = self.text(text),
            (value @ Value::Number(_), 3..) => *value = self.pick(NUMBERS).parse().unwrap_or_default(),
            (value, _) => {
                let deep = (0..100).fold(json!(1), |inner, _| json!([inner]));
                let others =
                    [json!(null), json!(true), json!(-1), json!(""), json!([]), json!({}), json!([null]), deep];
                *value = self.pick(&others).clone();
            }
        }
    }
}

impl Drop for Mutator {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("FUZZ_SEED={} failed in round {}, which made:", self.seed, self.round);
            self.made.iter().for_each(|input| eprintln!("  {input:.1500}"));
        }
    }
}
