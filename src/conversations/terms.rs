//! The words of a text, in any script, and the terms that index them.

use std::collections::BTreeSet;

use sha2::{Digest, Sha256};
use unicode_segmentation::UnicodeSegmentation;

use crate::identity::fold;
use crate::store::OwnerId;

/// Each term is a scattered write, so only the start of a very long message is indexed.
pub const INDEXED_BYTES: usize = 32 << 10;

/// Thai, Lao, Myanmar, Khmer, Chinese and Japanese have no spaces, and Korean joins its particles on.
fn is_unspaced(character: char) -> bool {
    matches!(character, '\u{e00}'..='\u{eff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' | '\u{3040}'..='\u{30ff}'
        | '\u{3400}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}' | '\u{20000}'..='\u{3ffff}')
}

pub fn folded(text: &str) -> String {
    let text = &text[..text.floor_char_boundary(INDEXED_BYTES)];
    if text.is_ascii() { text.to_ascii_lowercase() } else { fold(text) }
}

/// In a script without spaces, each character is a word.
pub fn words(folded: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let is_separator = |one: char| (one.is_ascii() && !one.is_ascii_alphanumeric()) || matches!(one, '‘' | '’');
    for run in folded.split(is_separator) {
        if run.is_ascii() {
            words.extend((!run.is_empty()).then_some(run));
            continue;
        }
        for word in run.unicode_words() {
            // A Latin name may have a Korean particle joined on.
            let mut start = 0;
            for (place, letter) in word.grapheme_indices(true).filter(|(_, letter)| letter.starts_with(is_unspaced)) {
                words.extend([&word[start..place], letter].into_iter().filter(|word| !word.is_empty()));
                start = place + letter.len();
            }
            words.extend(Some(&word[start..]).filter(|rest| !rest.is_empty()));
        }
    }
    words
}

/// A word, or two neighbours in a script without spaces.
pub type Unit<'a> = (&'a str, &'a str);

fn pairs<'a>(words: &[&'a str]) -> impl Iterator<Item = Unit<'a>> {
    words.windows(2).filter(|pair| pair.iter().all(|word| word.starts_with(is_unspaced))).map(|pair| (pair[0], pair[1]))
}

pub fn units_of_text<'a>(words: &[&'a str]) -> impl Iterator<Item = Unit<'a>> {
    words.iter().map(|word| (*word, "")).chain(pairs(words))
}

/// A character that has a neighbour is looked for with it, since alone it means little.
pub fn units_of_query<'a>(words: &[&'a str]) -> BTreeSet<Unit<'a>> {
    let pairs = BTreeSet::from_iter(pairs(words));
    let alone = words.iter().filter(|word| !pairs.iter().any(|(first, second)| [first, second].contains(word)));
    Vec::from_iter(alone.map(|word| (*word, ""))).into_iter().chain(pairs).collect()
}

/// The recipe is part of the database's format. The owner comes first, so that one owner's terms lie together.
pub fn term(owner: OwnerId, (first, second): Unit) -> i64 {
    let digest = Sha256::new().chain_update(owner.0.to_le_bytes()).chain_update(first).chain_update(second).finalize();
    owner.0 << 44 | i64::from_le_bytes(*digest.first_chunk().expect("a digest has 32 bytes")) & ((1 << 44) - 1)
}

/// The first `most` that differ.
pub fn of_text(owner: OwnerId, text: &str, most: usize) -> Vec<i64> {
    let mut terms = BTreeSet::new();
    for unit in units_of_text(&words(&folded(text))) {
        if terms.len() == most {
            break;
        }
        terms.insert(term(owner, unit));
    }
    terms.into_iter().collect()
}
