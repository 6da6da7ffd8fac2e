"""Counting machine code, on listings written to have known answers."""

import pytest

from interviewer.speed.sampling import sass


def counts(*rows, runs, moved):
    text = [".text.kernel:"]
    for row in rows:
        line, code = row if isinstance(row, tuple) else (None, row)
        text += [f'//## File "/a/candidate.py", line {line}', f"  /*0000*/  {code} ;"] if line else [code]
    found = sass.count(sass.listings("\n".join(text))["kernel"], sass.Executions(runs, {"global-bytes": moved}))
    return {unit: sum(by_line.values()) for unit, by_line in found.items()}


def loop(label, *body):
    return [f"{label}:", *body, (1, f"@P0 BRA `({label})")]


LOAD, USE = (
    [(2, pattern.format(register)) for register in range(4)] for pattern in ("LDG.E R{}, [R8.64]", "FADD R9, R9, R{}")
)


def test_an_unrolled_loop_and_its_remainder_make_the_loads_that_the_run_made():
    unrolled, remainder = loop(".L_1", *LOAD, *USE), loop(".L_2", LOAD[0], USE[0])
    found = counts(*unrolled, *remainder, (3, "EXIT"), runs={1: 1, 2: 400, 3: 1}, moved={2: 1600})
    assert (found["global"], found["instructions"]) == (400, 901)


def test_loads_that_are_issued_together_share_a_trip_to_memory():
    together = loop(".L_1", *LOAD, *USE)
    in_turn = loop(".L_1", *(row for pair in zip(LOAD, USE, strict=True) for row in pair))
    trips = [counts(*code, (3, "EXIT"), runs={2: 400}, moved={2: 1600})["trips"] for code in (together, in_turn)]
    assert trips == pytest.approx([100, 400], rel=0.02)


def test_a_branch_never_taken_and_a_slow_path_cost_nothing():
    rows = [(1, "@P0 BRA `(.L_1)"), (2, "MUFU.RCP R0, R0"), ".L_1:", (3, "EXIT"), "$slow:", (3, "MUFU.RCP R0, R0")]
    found = counts(*rows, runs={1: 1, 2: 0, 3: 1}, moved={})
    assert found["instructions"] == 2 and "special" not in found


@pytest.mark.parametrize(
    ("code", "unit", "amount"),
    [
        ("HMMA.16816.F32 R0, R4, R8, R0", "mma", 2 * 16 * 8 * 16),
        ("HMMA.1688.F32.TF32 R0, R4, R8, R0", "mma", 2 * 16 * 8 * 16),
        ("IMMA.8816.S8.S8 R0, R4.ROW, R8.COL, R0", "mma", 8 * 8 * 16),
        ("HGMMA.64x128x16.F32 R24, gdesc[UR4], R24", "warpgroup-mma", 2 * 64 * 128 * 16 / 4),
        ("STL.128 [R1], R4", "spills", 4),
        ("LDSM.16.M88.4 R0, [R4]", "shared", 4),
    ],
)
def test_wide_instructions_count_for_their_size(code, unit, amount):
    assert counts((1, code), (1, "EXIT"), runs={1: 1}, moved={})[unit] == amount


def test_only_the_subroutine_of_an_emulated_product_counts():
    text = """.text.kernel:
    /*0000*/ CALL.REL.NOINC `($internal_mma_sub_byte) ;
    /*0010*/ CALL.REL.NOINC `($internal_division) ;
    /*0020*/ EXIT ;
$internal_mma_sub_byte:
    /*0030*/ PRMT R4, R4, 0x10, R5 ;
    /*0040*/ IMMA.16832.S8.S8 R0, R4.ROW, R8.COL, R0 ;
    /*0050*/ RET.REL.NODEC R2 `(kernel) ;
$internal_division:
    /*0060*/ MUFU.RCP R0, R0 ;
    /*0070*/ RET.REL.NODEC R2 `(kernel) ;
"""
    names = [instruction.name for instruction in sass.listings(text)["kernel"].instructions]
    assert names == ["PRMT", "IMMA", "CALL", "EXIT"]
