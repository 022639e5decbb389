//! Takes an envelope's own fields out of a JSON object, and leaves the rest byte for byte.

use serde::Deserializer;
use serde::de::{MapAccess, Visitor};
use serde_json::value::RawValue;

type Split<'a, const N: usize> = (String, [Option<&'a RawValue>; N]);

struct Splitter<const N: usize>([&'static str; N]);

impl<'de, const N: usize> Visitor<'de> for Splitter<N> {
    type Value = Split<'de, N>;

    fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<Fields: MapAccess<'de>>(self, mut fields: Fields) -> Result<Self::Value, Fields::Error> {
        let (mut rest, mut taken) = (Vec::new(), [None; N]);
        while let Some((name, value)) = fields.next_entry::<String, &RawValue>()? {
            match self.0.iter().zip(&mut taken).find(|(wanted, slot)| **wanted == name && slot.is_none()) {
                Some((_, slot)) => *slot = Some(value),
                None => rest.push(format!("{}:{value}", serde_json::Value::from(name))),
            }
        }
        Ok((format!("{{{}}}", rest.join(",")), taken))
    }
}

/// `None` if it is no object. A repeated field stays, for the reader of the rest to refuse.
pub fn take_fields<'a, const N: usize>(json: &'a str, names: [&'static str; N]) -> Option<Split<'a, N>> {
    serde_json::Deserializer::from_str(json).deserialize_map(Splitter(names)).ok()
}
