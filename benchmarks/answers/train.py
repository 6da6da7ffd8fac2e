"""Trains the offline reader's adapter on the examples in `training/`. It needs a GPU for a few minutes."""

import itertools
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import click
import examples
import torch
from lessons import NOT_FALSE, Lesson, Teacher
from safetensors.torch import load_file, save_file
from torch import Tensor
from torch.nn import functional

from interviewer.answers.downloads import fetch
from interviewer.answers.model import network
from interviewer.answers.model.queries import OPPOSED, Layout
from interviewer.answers.model.reader import ADAPTER, BASE

RANK = 64
_POOL = 2048
"""Lessons that are sorted by length together, so that a batch needs little padding."""


class Batches(torch.utils.data.IterableDataset):
    def __init__(self, tokenizer: Path, ids: Sequence[str], tokens: int, seed: int) -> None:
        self.tokenizer, self.ids, self.tokens, self.seed = tokenizer, ids, tokens, seed

    def __iter__(self) -> Iterator[dict[str, Tensor]]:
        worker = torch.utils.data.get_worker_info()
        teacher = Teacher(Layout(self.tokenizer), self.ids, 1000 * self.seed + (worker.id if worker else 0))
        lessons = iter(teacher)
        while True:
            batches: list[list[Lesson]] = [[]]
            for lesson in sorted(itertools.islice(lessons, _POOL), key=lambda lesson: len(lesson.query.ids)):
                if (len(batches[-1]) + 1) * len(lesson.query.ids) > self.tokens:
                    batches.append([])
                batches[-1].append(lesson)
            teacher.random.shuffle(batches)
            yield from map(_tensors, batches)


def _tensors(lessons: Sequence[Lesson]) -> dict[str, Tensor]:
    """`spans` has a row for each labelled span: its lesson, its start and end, and whether it decides."""
    width = -(-max(len(lesson.query.ids) for lesson in lessons) // 16) * 16
    spans = [
        (row, *span, pointed)
        for row, lesson in enumerate(lessons)
        for span, pointed in zip(lesson.query.spans, lesson.pointed or (), strict=False)
    ]
    return {
        "ids": torch.tensor([[*lesson.query.ids, *[0] * (width - len(lesson.query.ids))] for lesson in lessons]),
        "targets": torch.tensor([lesson.target for lesson in lessons]),
        "spans": torch.tensor(spans, dtype=torch.long).reshape(-1, 4),
    }


def _fresh_adapter(base: network.Weights) -> dict[str, Tensor]:
    """The classifier starts as the entailment model's, with its neutral class split in two."""
    adapter = {}
    for name, weight in base.items():
        if name.startswith(("encoder.layer", "pooler")) and weight.ndim == 2:
            rows, columns = weight.shape
            adapter |= {
                f"{name}.up": torch.zeros(rows, RANK),
                f"{name}.down": torch.randn(RANK, columns) / columns**0.5,
            }
        elif weight.ndim == 1 and weight.is_floating_point():
            adapter[name] = weight.clone()
    adapter["classifier.weight"] = base["classifier.weight"][[0, 1, 1, 2]].clone()
    adapter["classifier.bias"] = base["classifier.bias"][[0, 1, 1, 2]] - torch.tensor([0, 1.5, 0, 0])
    return adapter | {"pointer.weight": torch.zeros(1, 768), "pointer.bias": torch.full((1,), -1.5)}


def _losses(model: network.Network, batch: dict[str, Tensor]) -> Tensor:
    """Summed, so that a lesson weighs the same in a batch of long ones as in one of short ones."""
    logits, tokens = (output.float() for output in model(batch["ids"]))
    chances = logits.log_softmax(-1)
    not_false = chances[:, :OPPOSED].logsumexp(-1, keepdim=True)
    of_target = torch.cat([chances, not_false], 1).gather(1, batch["targets"][:, None])[:, 0]
    is_truth = batch["targets"] >= min(OPPOSED, NOT_FALSE)
    smoothed = 0.98 * of_target + 0.02 * chances.mean(-1)
    row, start, end, pointed = batch["spans"].T
    sums = functional.pad(tokens.cumsum(1), (1, 0))
    means = (sums[row, end] - sums[row, start]) / (end - start)
    pointer = functional.binary_cross_entropy_with_logits(means, pointed.float(), reduction="sum")
    return torch.stack([-(smoothed * ~is_truth).sum(), -(smoothed * is_truth).sum(), 0.25 * pointer]) / 64


@click.command(help=__doc__)
@click.option("--seconds", default=310.0, help="The learning rate falls to zero over this time.")
@click.option("--rate", default=8e-4)
@click.option("--tokens", default=24576, help="In a batch.")
@click.option("--workers", default=8)
@click.option("--seed", default=0)
@click.option("--without", multiple=True, help="A question to leave out, to measure on one that was never seen.")
@click.option("--start", type=click.Path(exists=True), help="An adapter to train further. Give a new seed too.")
@click.option("--output", type=click.Path(path_type=Path), default=ADAPTER)
def main(
    seconds: float, rate: float, tokens: int, workers: int, seed: int, without: list[str], start: str, output: Path
) -> None:
    torch.manual_seed(seed)
    torch.backends.cuda.enable_cudnn_sdp(False)  # it would plan anew for each shape of batch
    torch.set_float32_matmul_precision("high")
    [folder], device = fetch([BASE], None, None, "en"), "cuda" if torch.cuda.is_available() else "cpu"
    ids = [id for id in examples.question_ids() if id not in without]
    data = Batches(folder / "tokenizer.json", ids, tokens, seed)
    batches = iter(torch.utils.data.DataLoader(data, None, num_workers=workers))
    base = network.read_weights(folder / "model.safetensors")
    first = network.unpacked(load_file(start)) if start else _fresh_adapter(base)
    adapter = {name: weight.to(device).requires_grad_() for name, weight in first.items()}
    base = {name: weight.to(device) for name, weight in base.items()}
    optimiser = torch.optim.AdamW(adapter.values(), rate, betas=(0.9, 0.98), weight_decay=0, fused=True)
    began, seen, recent = 0.0, 0, torch.zeros(3, device=device)
    for step, batch in enumerate(batches, 1):
        began = began if step > 2 else time.monotonic()
        if (done := (time.monotonic() - began) / seconds) >= 1:
            break
        optimiser.param_groups[0]["lr"] = rate * min(step / 100, 1 - done)
        weights = network.adapted(base, adapter)
        with torch.autocast(device, torch.bfloat16):
            losses = _losses(network.Network(weights, 0.1), {name: part.to(device) for name, part in batch.items()})
        losses.sum().backward()
        torch.nn.utils.clip_grad_norm_(adapter.values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        seen, recent = seen + len(batch["ids"]), recent + losses.detach()
        if step % 200 == 0:
            print(f"step {step}, {seen} lessons, {done:.0%}, losses {(recent / 200).tolist()}", flush=True)
            recent.zero_()
    save_file(network.packed({name: weight.detach().cpu() for name, weight in adapter.items()}), output)
    print(f"{step} steps, {seen} lessons")


if __name__ == "__main__":
    main()
