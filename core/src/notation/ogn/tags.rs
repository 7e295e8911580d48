//! What a game's tags are called, and the set of them that a game holds.

use std::collections::BTreeMap;

/// The tags that Aualé always writes, in its order.
pub(super) const ROSTER: [&str; 8] =
    ["Variant", "Event", "Site", "Date", "Round", "South", "North", "Result"];
/// The tags that say which game is played and from where, and so follow from the game itself.
pub(super) const SETUP: [&str; 4] = ["Variant", "Rule", "Seeds", "FEN"];
/// Aualé cannot open a file with a comment before the first move, so that one travels as a tag.
pub(super) const OPENING_COMMENT: &str = "Comment";
/// Other programs' names for a tag, and ours.
const SYNONYMS: [(&str, &str); 2] = [("P1", "South"), ("P2", "North")];

pub(super) fn is_name_char(char: char) -> bool {
    char.is_alphanumeric() || char == '_'
}

/// Our spelling of a tag that has a meaning.
pub(super) fn known(name: &str) -> Option<&'static str> {
    let ours = ROSTER.into_iter().chain(SETUP).chain([OPENING_COMMENT]).map(|ours| (ours, ours));
    ours.chain(SYNONYMS).find(|(theirs, _)| theirs.eq_ignore_ascii_case(name)).map(|(_, ours)| ours)
}

/// `name` as a file can hold it.
pub(super) fn spelled(name: &str) -> String {
    let name: String = name.chars().filter(|&char| is_name_char(char)).collect();
    known(&name).map_or(name, str::to_owned)
}

/// The tags that the game and its comments do not already say. Case does not tell names apart.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Tags {
    /// By name in lower case: the name as it is spelled, and the value.
    values: BTreeMap<String, (String, String)>,
}

impl Tags {
    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.values.get(&spelled(name).to_lowercase()).map(|(_, value)| value.as_str())
    }

    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.values.values().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Sets a tag, or removes it if `value` is blank. Returns whether that changed anything.
    pub(super) fn set(&mut self, name: &str, value: &str) -> bool {
        let name = spelled(name);
        if name.is_empty() || name == OPENING_COMMENT || SETUP.contains(&name.as_str()) {
            return false;
        }
        let key = name.to_lowercase();
        if value.trim().is_empty() || (name == "Result" && value == "*") {
            return self.values.remove(&key).is_some();
        }
        let tag = (name, value.to_owned());
        self.values.insert(key, tag.clone()) != Some(tag)
    }
}
