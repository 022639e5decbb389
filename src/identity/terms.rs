//! The terms under which discovery indexes a profile. One table of them serves both back ends, which their own
//! full-text indexes would not. A term's first letter is its kind.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::Description;
use crate::store::{Listing, TAG_TERM};

const WORD: char = 'w';
const NAME_PART: char = 'n';
const LONGEST_NAME_PART: usize = 3;
/// Longer words match by their start. This keeps a term within what PostgreSQL can index.
const WORD_CHARS: usize = 128;

pub type Term = String;

fn term(kind: char, text: &str) -> Term {
    format!("{kind}{text}")
}

pub fn tag(tag: &str) -> Term {
    term(TAG_TERM, tag)
}

/// `text` without differences of case or of Unicode spelling.
pub fn fold(text: &str) -> String {
    let folded = caseless::default_case_fold_str(&text.nfkc().collect::<String>());
    // Folding leaves the dot of a Turkish İ as a mark of its own.
    let folded = folded.replace("i\u{307}", "i");
    // PostgreSQL's text cannot hold NUL.
    folded.nfkc().map(|character| if character == '\0' { char::REPLACEMENT_CHARACTER } else { character }).collect()
}

/// `code_review` and `image.resize` are two words each.
pub fn words(text: &str) -> BTreeSet<Term> {
    let folded = fold(text);
    let words = folded.split(|character: char| character.is_ascii_punctuation()).flat_map(str::unicode_words);
    words.map(|word| term(WORD, &word.chars().take(WORD_CHARS).collect::<String>())).collect()
}

/// Terms that every name has if it contains `part`, which is folded.
pub fn name_part(part: &str) -> BTreeSet<Term> {
    let characters: Vec<char> = part.chars().collect();
    runs(&characters, characters.len().clamp(1, LONGEST_NAME_PART)).collect()
}

fn runs(characters: &[char], length: usize) -> impl Iterator<Item = Term> {
    characters.windows(length).map(|run| term(NAME_PART, &String::from_iter(run)))
}

pub fn listing(description: &Description) -> Listing {
    let name = description.display_name.as_deref().unwrap_or_default();
    let folded_name = fold(name);
    let characters: Vec<char> = folded_name.chars().collect();
    let mut terms = words(name);
    terms.extend((1..=LONGEST_NAME_PART).flat_map(|length| runs(&characters, length)));
    for capability in &description.capabilities {
        terms.extend(words(&capability.name));
        terms.extend(words(&capability.description));
        terms.extend(capability.tags.iter().map(|text| tag(text)));
    }
    Listing { listed: true, folded_name, terms }
}
