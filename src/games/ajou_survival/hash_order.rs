//! The orders in which the usual hash sets give small integers back.

/// CPython's `set`: open addressing, with a few slots in a row tried before each jump.
pub(super) fn python(ids: &mut [u32]) {
    let mut table = vec![None; 8];
    for (used, &id) in (1..).zip(&*ids) {
        insert(&mut table, id);
        if used * 5 >= (table.len() - 1) * 3 {
            let growth = if used > 50_000 { 2 } else { 4 };
            let slots = (used * growth + 1).next_power_of_two();
            let old = std::mem::replace(&mut table, vec![None; slots]);
            for id in old.into_iter().flatten() {
                insert(&mut table, id);
            }
        }
    }
    for (place, id) in ids.iter_mut().zip(table.into_iter().flatten()) {
        *place = id;
    }
}

fn insert(table: &mut [Option<u32>], id: u32) {
    let mask = table.len() - 1;
    let mut at = id as usize & mask;
    let mut perturb = id as usize;
    loop {
        let last = if at + 9 <= mask { at + 9 } else { at };
        if let Some(slot) = table[at..=last].iter_mut().find(|slot| slot.is_none()) {
            *slot = Some(id);
            return;
        }
        perturb >>= 5;
        at = (at * 5 + 1 + perturb) & mask;
    }
}

/// Java's `HashSet`: chained buckets, at most three quarters as many ids as buckets.
pub(super) fn java(ids: &mut [u32]) {
    let buckets = (ids.len() * 4).div_ceil(3).next_power_of_two().max(16);
    ids.sort_by_key(|&id| (id ^ (id >> 16)) as usize % buckets);
}

#[cfg(test)]
mod tests {
    const IDS: [u32; 21] = [17, 9, 1, 40, 33, 2, 64, 31, 63, 95, 10, 70000, 8, 16, 128, 5, 256, 21, 99, 32, 7];

    /// As CPython 3.11 and OpenJDK 17 print sets of the first 4, 13 and 21 ids.
    #[test]
    fn orders_are_those_of_the_real_sets() {
        let ordered = |order: fn(&mut [u32])| {
            [4, 13, 21].map(|count| {
                let mut ids = IDS[..count].to_vec();
                order(&mut ids);
                crate::text::joined(ids, " ")
            })
        };
        assert_eq!(
            ordered(super::python),
            [
                "40 17 9 1",
                "64 33 1 2 40 9 10 8 70000 17 63 95 31",
                "128 1 2 256 5 7 8 9 10 16 17 21 31 32 33 40 63 64 95 99 70000"
            ]
        );
        assert_eq!(
            ordered(super::java),
            [
                "17 1 40 9",
                "64 1 33 2 40 8 9 10 17 70000 31 63 95",
                "64 128 256 32 1 33 2 99 5 7 40 8 9 10 16 17 70000 21 31 63 95"
            ]
        );
    }
}
