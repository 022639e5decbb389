//! Turns a model's deltas, in whatever order they come, into items that each begin, grow and end before the next.

use std::collections::{HashSet, VecDeque};

use serde::de::IgnoredAny;

use super::{CallRules, Event};
use crate::providers::{Delta, Item, Part, Role, Tool};

/// Each item takes at most five events apart from its deltas, so a stream stays within 8,192.
const MOST_ITEMS: usize = 256;
const MOST_DELTAS: usize = 6400;
/// What an item takes of the room, apart from its text.
const ITEM_BYTES: usize = 400;

/// A call as its pieces arrive.
#[derive(Default)]
struct Draft {
    slot: usize,
    id: String,
    name: String,
    /// What has not been passed on.
    arguments: String,
    fate: Fate,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Fate {
    #[default]
    Waiting,
    Open,
    Closed,
    Forbidden,
}

pub struct Assembler {
    pub output: Vec<Item>,
    /// Whether the last of `output` may still grow.
    is_open: bool,
    events: Vec<Event>,
    /// The end of the open item's text, which no event has yet.
    unsent: String,
    deltas: usize,
    room: usize,
    /// The limit on size was reached, and the rest was dropped.
    pub is_full: bool,
    drafts: Vec<Draft>,
    /// What must wait for the open call to be whole, or for a required call to begin.
    held: VecDeque<Delta>,
    held_bytes: usize,
    pub calls: usize,
    /// The call ids in the context and the output.
    taken_ids: HashSet<String>,
    pub bytes_generated: usize,
}

fn text_of(item: &mut Item) -> &mut String {
    match item {
        Item::Call { arguments: text, .. } | Item::Reasoning { text, .. } => text,
        Item::Message { parts, .. } | Item::Result { parts, .. } => match &mut parts[0] {
            Part::Text(text) | Part::Refusal(text) | Part::Image { data: text, .. } | Part::Pdf { data: text, .. } => {
                text
            }
        },
    }
}

fn json_bytes(character: char) -> usize {
    match character {
        '"' | '\\' | '\n' | '\t' | '\r' => 2,
        ..' ' => 6,
        _ => character.len_utf8(),
    }
}

impl Assembler {
    pub fn new(room: usize, context: &[Item]) -> Self {
        let id_of = |item: &Item| if let Item::Call { call_id, .. } = item { Some(call_id.clone()) } else { None };
        Self {
            output: Vec::new(),
            is_open: false,
            events: Vec::new(),
            unsent: String::new(),
            deltas: 0,
            room,
            is_full: false,
            drafts: Vec::new(),
            held: VecDeque::new(),
            held_bytes: 0,
            calls: 0,
            taken_ids: context.iter().filter_map(id_of).collect(),
            bytes_generated: 0,
        }
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    pub fn has_waiting_call(&self) -> bool {
        self.drafts.iter().any(|draft| draft.fate == Fate::Waiting)
    }

    pub fn has_dropped_a_call(&self) -> bool {
        self.drafts.iter().any(|draft| draft.fate == Fate::Forbidden)
    }

    pub fn add(&mut self, delta: Delta, tools: &[Tool], rules: &CallRules) {
        match delta {
            Delta::Call { slot, id, name, arguments } => {
                self.note_generated(name.len() + arguments.len());
                self.add_to_call(Draft { slot, id, name, arguments, fate: Fate::Waiting });
                self.advance_calls(false, tools, rules);
            }
            Delta::Text(ref text) | Delta::Refusal(ref text) | Delta::Reasoning(ref text) | Delta::Proof(ref text) => {
                self.note_generated(text.len());
                // Text that comes in place of a required call is never sent, so the call can still be asked for again.
                let awaits_call =
                    rules.required && self.calls == 0 && matches!(delta, Delta::Text(_) | Delta::Refusal(_));
                if self.open_call_is_whole() != Some(false) {
                    self.advance_calls(true, tools, rules);
                }
                if awaits_call || self.open_call_is_whole() == Some(false) {
                    self.held.push_back(delta);
                } else {
                    self.write_held();
                    self.write(delta);
                }
            }
            Delta::Usage(_) | Delta::Finish(_) | Delta::End => {}
        }
    }

    /// Bounds what is held or dropped, too.
    fn note_generated(&mut self, bytes: usize) {
        self.bytes_generated += bytes;
        self.held_bytes += bytes.max(1);
        self.is_full |= self.held_bytes > 4 << 20 || self.drafts.len() > 4 * MOST_ITEMS;
    }

    fn add_to_call(&mut self, piece: Draft) {
        // Some servers give every call the same slot, and tell them apart by id.
        let same = self.drafts.iter_mut().rfind(|draft| draft.slot == piece.slot);
        match same
            .filter(|draft| piece.id.is_empty() || draft.id.is_empty() || draft.id == piece.id || piece.name.is_empty())
        {
            Some(draft) => {
                if draft.name != piece.name {
                    draft.name += &piece.name;
                }
                draft.id = if draft.id.is_empty() { piece.id } else { std::mem::take(&mut draft.id) };
                draft.arguments += &piece.arguments;
            }
            None => self.drafts.push(piece),
        }
    }

    /// `None` if no call is open.
    fn open_call_is_whole(&self) -> Option<bool> {
        let Some(Item::Call { arguments, .. }) = self.output.last().filter(|_| self.is_open) else { return None };
        Some(arguments.trim_end().ends_with('}') && serde_json::from_str::<IgnoredAny>(arguments).is_ok())
    }

    /// Passes on the calls in order. A name may come in pieces, so a call begins with its arguments, unless `no_more` are due.
    fn advance_calls(&mut self, no_more: bool, tools: &[Tool], rules: &CallRules) {
        for place in 0..self.drafts.len() {
            let (draft, is_last) = (&self.drafts[place], place + 1 == self.drafts.len());
            if draft.fate == Fate::Waiting {
                if !no_more && (draft.arguments.is_empty() || draft.name.is_empty()) {
                    return;
                }
                self.begin_call(place, tools, rules);
            }
            let arguments = std::mem::take(&mut self.drafts[place].arguments);
            if self.drafts[place].fate == Fate::Open {
                self.append(&arguments);
                // Parallel calls may be interleaved, so the next waits until this one is whole.
                if !no_more && (is_last || self.open_call_is_whole() != Some(true)) {
                    return;
                }
                if !is_last {
                    self.close(false);
                }
            }
        }
    }

    fn begin_call(&mut self, place: usize, tools: &[Tool], rules: &CallRules) {
        let Draft { id, name, .. } = &self.drafts[place];
        let Some(tool) = rules.permitted(tools).find(|tool| tool.flat_name() == *name && self.calls < rules.most)
        else {
            self.drafts[place].fate = Fate::Forbidden;
            return;
        };
        let is_usable = (1..=64).contains(&id.len())
            && id.bytes().all(|byte| byte.is_ascii_graphic())
            && !self.taken_ids.contains(id);
        let call_id = if is_usable { id.clone() } else { format!("call_{:032x}", rand::random::<u128>()) };
        self.taken_ids.insert(call_id.clone());
        self.write_held();
        let (namespace, name) = (tool.namespace.clone(), tool.name.clone());
        self.open(Item::Call { call_id, namespace, name, arguments: String::new(), is_cut: false });
        self.calls += usize::from(!self.is_full);
        self.drafts[place].fate = if self.is_full { Fate::Closed } else { Fate::Open };
    }

    fn write_held(&mut self) {
        while let Some(delta) = self.held.pop_front() {
            self.write(delta);
        }
    }

    fn write(&mut self, delta: Delta) {
        let said = |part| Item::Message { role: Role::Assistant, parts: vec![part], phase: None };
        let open = self.output.last().filter(|_| self.is_open);
        let part = if let Some(Item::Message { parts, .. }) = open { parts.first() } else { None };
        let is_reasoning = matches!(open, Some(Item::Reasoning { proof: None, .. }));
        match &delta {
            // Models put blank lines around their calls.
            Delta::Text(text) if self.calls > 0 && part.is_none() && text.trim().is_empty() => return,
            Delta::Text(_) if !matches!(part, Some(Part::Text(_))) => self.open(said(Part::Text(String::new()))),
            Delta::Refusal(_) if !matches!(part, Some(Part::Refusal(_))) => {
                self.open(said(Part::Refusal(String::new())))
            }
            Delta::Reasoning(_) | Delta::Proof(_) if !is_reasoning => {
                self.open(Item::Reasoning { text: String::new(), proof: None })
            }
            _ => {}
        }
        match (delta, self.output.last_mut()) {
            (Delta::Proof(given), Some(Item::Reasoning { text, proof })) if !self.is_full => {
                // It is shown sealed, with its text, in base64.
                let sealed_bytes = (given.len() + 2 * text.len()) * 4 / 3 + 200;
                self.is_full = sealed_bytes > self.room;
                *proof = (!self.is_full).then_some(given);
                self.room = self.room.saturating_sub(sealed_bytes);
            }
            (Delta::Text(text) | Delta::Refusal(text) | Delta::Reasoning(text), _) => self.append(&text),
            _ => {}
        }
    }

    fn open(&mut self, item: Item) {
        self.is_full |= self.output.len() == MOST_ITEMS || self.room < ITEM_BYTES;
        if !self.is_full {
            self.close(false);
            self.room = self.room.saturating_sub(ITEM_BYTES);
            self.events.push(Event::Added(item.clone()));
            self.output.push(item);
            self.is_open = true;
        }
    }

    fn append(&mut self, text: &str) {
        let Some(item) = self.output.last_mut().filter(|_| !self.is_full) else { return };
        let overflow = text.char_indices().find(|(_, character)| {
            self.room.checked_sub(json_bytes(*character)).map(|room| self.room = room).is_none()
        });
        let text = &text[..overflow.map_or(text.len(), |(end, _)| end)];
        self.is_full = overflow.is_some();
        *text_of(item) += text;
        self.unsent += text;
        // Past half of the deltas, each is at least its share of the room that is left, so they cannot run out.
        let left = MOST_DELTAS.saturating_sub(self.deltas);
        if left > MOST_DELTAS / 2 || (left > 0 && self.unsent.len() >= self.room / left) {
            self.flush();
        }
    }

    fn flush(&mut self) {
        if !self.unsent.is_empty() {
            self.deltas += 1;
            self.events.push(Event::Delta(std::mem::take(&mut self.unsent)));
        }
    }

    pub fn close(&mut self, cut: bool) {
        if !std::mem::take(&mut self.is_open) {
            return;
        }
        self.drafts.iter_mut().filter(|draft| draft.fate == Fate::Open).for_each(|draft| draft.fate = Fate::Closed);
        if let Some(Item::Call { arguments, is_cut, .. }) = self.output.last_mut() {
            *is_cut = cut;
            if arguments.is_empty() && !cut {
                (*arguments, self.unsent) = ("{}".into(), "{}".into());
            }
        }
        self.flush();
        self.events.extend(self.output.last().map(|item| Event::Done { item: item.clone(), is_cut: cut }));
    }

    /// Passes on what still waits. The last item stays open, for the caller to close.
    pub fn finish(&mut self, was_cut: bool, tools: &[Tool], rules: &CallRules) {
        // Whatever followed a call that was cut would make that look complete.
        if was_cut && self.open_call_is_whole() == Some(false) {
            return;
        }
        self.advance_calls(true, tools, rules);
        if self.calls > 0 || !rules.required || was_cut {
            self.write_held();
        }
    }

    /// Gives an answer of no words its one empty message.
    pub fn say_nothing(&mut self) {
        self.write(Delta::Text(String::new()));
    }
}
