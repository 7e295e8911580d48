//! Ways to state an item, each of which stops compiling if the item changes.

pub use std::error::Error;
pub use std::fmt::{Debug, Display};
pub use std::hash::Hash;
pub use std::ops::{Index, IndexMut, RangeInclusive};
pub use std::panic::{RefUnwindSafe, UnwindSafe};
pub use std::str::FromStr;
pub use std::sync::atomic::AtomicBool;
pub use std::time::Duration;

pub use serde::Serialize;
pub use serde::de::DeserializeOwned;
pub use sower_core::*;

/// Stands for an argument in code that is compiled and never run.
pub const fn any<T>() -> T {
    unreachable!()
}

#[allow(dead_code, reason = "its callers are compiled and never run")]
pub fn yields<T>(_: impl Iterator<Item = T> + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe) {}

/// These traits, and the auto traits, which every released type has.
macro_rules! traits {
    ($type:ty: $($trait:path),*) => {
        const _: () = {
            const fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe $(+ $trait)*>() {}
            has::<$type>();
        };
    };
}

/// A raw pointer, unlike a reference, cannot be coerced through `Deref` to another type.
macro_rules! fields {
    ($type:ty: $($field:ident: $held:ty),*) => {
        const _: fn($type) = |it| {
            $(let _: *const $held = &raw const it.$field;)*
        };
    };
}

macro_rules! discriminants {
    ($type:ident: $($variant:ident = $value:literal),*) => {
        $(const _: () = assert!($type::$variant as isize == $value);)*
    };
}

/// Each can be built from just these fields.
macro_rules! variants {
    ($type:ident: $($variant:ident $(($only:ty))? $({ $($field:ident: $held:ty),* })?),*) => {
        $(const _: fn() -> $type = || {
            $type::$variant $((any::<$only>()))? $({ $($field: any::<$held>()),* })?
        };)*
    };
}

/// Exact signatures, with which are methods and which are `const`.
macro_rules! functions {
    ($type:ident: $($($word:ident)+ ($($input:tt)*) -> $output:ty;)*) => {
        $(function!($type, $($word)+ ($($input)*) -> $output);)*
    };
}

macro_rules! function {
    ($type:ident, const $name:ident (self: $($input:ty),*) -> $output:ty) => {
        function!($type, $name (self: $($input),*) -> $output);
        function!(@const $type, $name ($($input),*));
    };
    ($type:ident, const $name:ident ($($input:ty),*) -> $output:ty) => {
        function!($type, $name ($($input),*) -> $output);
        function!(@const $type, $name ($($input),*));
    };
    ($type:ident, $name:ident (self: $this:ty $(, $input:ty)*) -> $output:ty) => {
        function!($type, $name ($this $(, $input)*) -> $output);
        const _: for<'a> fn($this) = |it| {
            let _ = it.$name($(any::<$input>()),*);
        };
    };
    ($type:ident, $name:ident ($($input:ty),*) -> $output:ty) => {
        const _: for<'a> fn($($input),*) -> $output = $type::$name;
    };
    (@const $type:ident, $name:ident ($($input:ty),*)) => {
        const _: () = {
            const fn _is_const() {
                let _ = std::mem::ManuallyDrop::new($type::$name($(any::<$input>()),*));
            }
        };
    };
}
