pub fn ratio(_: &dashu_int::UBig, _: &dashu_int::UBig) -> f64 {
    0.0
}
