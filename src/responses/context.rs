//! What the model is shown: earlier turns, then this one's input, cut to its window if that is allowed.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use super::{Input, Keep, Previous, ResponseId, storage};
use crate::access::Caller;
use crate::error::{Result, TurnFault};
use crate::providers::{Item, Part};
use crate::relay::Relay;
use crate::store::{Db, OwnerId, ThreadId};

/// No model's window is this large.
pub(super) const MOST_BYTES: usize = 8 << 20;

pub struct Context {
    pub items: Vec<Item>,
    /// Where this turn's input starts.
    pub input_from: usize,
    pub parent: Option<ResponseId>,
    /// The parent's, if that is stored.
    pub thread: Option<ThreadId>,
}

/// Of the stored responses that one request's references name.
const MOST_REFERRED_BYTES: usize = 256 << 20;

/// Each reference comes with its place in the input.
fn resolve_references(
    db: &mut Db,
    owner: OwnerId,
    references: Vec<(usize, Option<(ResponseId, usize)>)>,
    with_conversations: bool,
) -> Result<Vec<Item>> {
    let (mut items, mut bytes, mut read, mut outputs) = (Vec::new(), 0, 0, HashMap::new());
    for (place, reference) in references {
        let (response, index) = reference.ok_or(TurnFault::UnknownItem(place))?;
        if let Entry::Vacant(slot) = outputs.entry(response.0) {
            let (outcome, size) =
                storage::outcome_of(db, owner, response, with_conversations)?.ok_or(TurnFault::UnknownItem(place))?;
            slot.insert(outcome.output);
            read += size;
        }
        let item = outputs[&response.0].get(index).ok_or(TurnFault::UnknownItem(place))?;
        bytes += item.bytes();
        if bytes > MOST_BYTES || read > MOST_REFERRED_BYTES {
            return Err(TurnFault::Overflow.into());
        }
        items.push(item.clone());
    }
    Ok(items)
}

impl Relay {
    pub(super) async fn gather(
        &self,
        caller: &Caller,
        previous: Previous,
        input: Vec<Input>,
        truncate: bool,
        keep: &Keep,
    ) -> Result<Context> {
        let (owner, keeps) = (caller.owner(), keep.is_conversation());
        let with_conversations = keeps == Some(true) || caller.has(crate::conversations::TO_READ);
        // A stored turn joins the thread that it continues, so both are conversations or neither is.
        let fits = move |thread: &crate::store::Thread| {
            keeps.map_or(with_conversations || !thread.conversation, |kind| kind == thread.conversation)
        };
        let (parent, thread, mut items) = match previous {
            Previous::None => (None, None, Vec::new()),
            Previous::Remembered(turn) => (Some(turn.id), turn.thread, turn.items),
            Previous::Stored(id) => {
                let id = id.ok_or(TurnFault::UnknownPrevious)?;
                let (thread, items) =
                    self.store.read(move |db| storage::history(db, owner, id, truncate, fits)).await?;
                (Some(id), Some(thread), items)
            }
        };
        // A socket's memory would otherwise grow with every turn.
        let mut excess = items.iter().map(Item::bytes).sum::<usize>().saturating_sub(MOST_BYTES);
        if excess > 0 && !truncate {
            return Err(TurnFault::Overflow.into());
        }
        items.retain(|item| {
            let bytes = if item.is_system() { 0 } else { item.bytes() };
            let stays = item.is_system() || bytes > excess;
            excess = excess.saturating_sub(bytes);
            stays
        });

        let reference =
            |(place, input): (usize, &Input)| if let Input::Reference(to) = input { Some((place, *to)) } else { None };
        let references = Vec::from_iter(input.iter().enumerate().filter_map(reference));
        let mut referenced = match references.is_empty() {
            true => Vec::new(),
            false => self.store.read(move |db| resolve_references(db, owner, references, with_conversations)).await?,
        }
        .into_iter();
        let (input_from, mut unanswered) = (items.len(), HashSet::new());
        items.iter().for_each(|item| _ = pair_up(&mut unanswered, item));
        for (place, input) in input.into_iter().enumerate() {
            let from = items.len();
            match input {
                Input::Item(item) => items.push(item),
                Input::Reference(_) => items.extend(referenced.next()),
                Input::Sealed { text, essential } => match self.unseal_items(caller, &text) {
                    None if essential => return Err(TurnFault::ForeignCompaction(place).into()),
                    opened => items.extend(opened.into_iter().flatten()),
                },
            }
            if !items[from..].iter().all(|item| pair_up(&mut unanswered, item)) {
                return Err(TurnFault::OrphanResult(place).into());
            }
        }
        Ok(Context { items, input_from, parent, thread })
    }
}

/// False for a result that answers no open call.
fn pair_up(unanswered: &mut HashSet<String>, item: &Item) -> bool {
    match item {
        Item::Call { call_id, is_cut: false, .. } => {
            unanswered.insert(call_id.clone());
            true
        }
        Item::Result { call_id, .. } => unanswered.remove(call_id),
        _ => true,
    }
}

impl Context {
    pub fn has_unanswered_call(&self) -> bool {
        let mut unanswered = HashSet::new();
        self.items.iter().for_each(|item| _ = pair_up(&mut unanswered, item));
        !unanswered.is_empty()
    }

    pub fn system_text(&self, instructions: Option<&str>) -> String {
        let said = self.items.iter().filter_map(|item| match item {
            Item::Message { parts, .. } if item.is_system() => Some(Part::join(parts)),
            _ => None,
        });
        Vec::from_iter(instructions.map(Into::into).into_iter().chain(said).filter(|text| !text.is_empty()))
            .join("\n\n")
    }

    /// The items apart from system text, and their tokens. Within `most`, the oldest go first, and the newest always stays.
    pub fn shown(&self, most: Option<usize>) -> (Vec<&Item>, usize) {
        let is_shown = |item: &&Item| !item.is_system() && !matches!(item, Item::Call { is_cut: true, .. });
        let items = Vec::from_iter(self.items.iter().filter(is_shown));
        let (mut tokens, mut unanswered) = (items.iter().map(|item| item.tokens()).sum::<usize>(), HashSet::new());
        // A cut never parts a call from its result.
        let mut cut = (0, tokens);
        for (place, item) in items.iter().enumerate().take_while(|_| most.is_some()) {
            if unanswered.is_empty() && Some(cut.1) > most {
                cut = (place, tokens);
            }
            pair_up(&mut unanswered, item);
            tokens -= item.tokens();
        }
        (in_answerable_order(&items[cut.0..]), cut.1)
    }
}

/// Providers want each result straight after its call, so what a user said in between goes after the results.
fn in_answerable_order<'a>(items: &[&'a Item]) -> Vec<&'a Item> {
    let (mut ordered, mut later, mut unanswered) = (Vec::with_capacity(items.len()), Vec::new(), HashSet::new());
    for item in items {
        let is_paired = pair_up(&mut unanswered, item);
        match item {
            Item::Message { role: crate::providers::Role::User, .. } if !unanswered.is_empty() => later.push(*item),
            _ => ordered.extend(is_paired.then_some(*item)),
        }
        if unanswered.is_empty() {
            ordered.append(&mut later);
        }
    }
    ordered.into_iter().chain(later).collect()
}
