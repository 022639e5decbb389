// Written by `cargo xtask generate`. Do not edit.

fn main() {
    println!("cargo::metadata=fingerprint=9515facef4a358417a2ffa6a551c60a110cb65f989c0602f3da10965ae57cbc4");
}
