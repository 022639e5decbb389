// Written by `cargo xtask generate`. Do not edit.

fn main() {
    println!("cargo::metadata=fingerprint=5718e5a2d409c7f683ceed7acc2330bd5a4dbbe69b6b56484d1acd209cad33db");
}
