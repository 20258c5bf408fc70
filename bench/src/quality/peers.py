"""Serves a peer to the benchmark: one JSON line in and one out. See method-process.ts."""

import importlib.metadata
import importlib.util
import json
import logging
import os
import sys
import time

os.environ.update(
    DO_NOT_TRACK="1",
    HEADROOM_TELEMETRY="off",
    HEADROOM_OFFLINE="1",
    HEADROOM_STATELESS="1",
    HEADROOM_CCR_BACKEND="memory",
    LITELLM_LOCAL_MODEL_COST_MAP="True",
)
# LiteLLM, which Headroom installs, ships tiktoken's vocabularies: with it, the peers count exactly without a download.
if litellm := importlib.util.find_spec("litellm"):
    folder = os.path.join(os.path.dirname(litellm.origin), "litellm_core_utils", "tokenizers")
    os.environ.setdefault("TIKTOKEN_CACHE_DIR", folder)


def tooltrim():
    from tooltrim import ToolCompressor, using_exact_counts

    def run(case, budget):
        return ToolCompressor().compress(case["output"], query=case.get("intent"), max_tokens=budget).text

    counts = "tiktoken's counts" if using_exact_counts() else "counts estimated from length"
    return run, f"version {importlib.metadata.version('tooltrim')}, with {counts}"


def headroom():
    from headroom import compress

    def run(case, _budget):
        function = {"name": case.get("tool", "tool"), "arguments": json.dumps(case.get("args", {}))}
        messages = [
            {"role": "user", "content": case.get("intent", "")},
            {"role": "assistant", "content": None, "tool_calls": [{"id": "1", "type": "function", "function": function}]},
            {"role": "tool", "tool_call_id": "1", "content": case["output"]},
        ]
        result = compress(messages, model="gpt-4o", protect_recent=0, kompress_model="disabled")
        return result.messages[-1]["content"]

    version = importlib.metadata.version("headroom-ai")
    return run, f"version {version}, with protect_recent=0, without its optional models, telemetry off"


logging.disable(logging.WARNING)
replies, sys.stdout = sys.stdout, sys.stderr


def reply(**fields):
    print(json.dumps(fields), file=replies, flush=True)


try:
    run, note = {"tooltrim": tooltrim, "headroom": headroom}[sys.argv[1]]()
except ImportError as error:
    reply(available=False, note=f"{error} in {sys.executable}")
    sys.exit()

reply(available=True, note=note)
for line in sys.stdin.buffer:
    request = json.loads(line)
    start = time.perf_counter()
    text = run(request["case"], request.get("budget"))
    reply(text=text, ms=(time.perf_counter() - start) * 1000)
