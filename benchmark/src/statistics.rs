//! Medians and means.

pub fn compute_geometric_mean(values: impl Iterator<Item = Option<f64>>) -> Option<f64> {
    let logarithms: Vec<f64> = values.map(|value| value.map(f64::ln)).collect::<Option<_>>()?;
    Some((logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp())
}

/// Returns the median of `measure(index)` for each index. The indices take turns, so that a busy
/// moment of the machine affects all of them.
pub fn measure_interleaved(
    count: usize,
    round_count: usize,
    mut measure: impl FnMut(usize) -> anyhow::Result<f64>,
) -> anyhow::Result<Vec<f64>> {
    let mut samples = vec![Vec::new(); count];
    for (round, turn) in itertools::iproduct!(0..round_count, 0..count) {
        samples[(round + turn) % count].push(measure((round + turn) % count)?);
    }
    samples.iter_mut().for_each(|values| values.sort_by(f64::total_cmp));
    Ok(samples.iter().map(|values| values[round_count / 2]).collect())
}
