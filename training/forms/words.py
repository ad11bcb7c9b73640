"""Wording lists, split between training pages and held-out pages."""

import zlib
from functools import cache
from pathlib import Path
from typing import Any

import yaml  # type: ignore[import-untyped, unused-ignore]

_PAIRS = (
    "请請输輸号號码碼电電话話邮郵区區国國证證验驗认認账賬户戶录錄册冊联聯货貨单單订訂额額价價优優发發评評论論备備"
    "选選择擇时時间間数數称稱标標题題内內说說确確设設为為个個务務关關键鍵词詞详詳细細机機银銀结結计計运運费費购購车車"
    "预預约約类類态態页頁们們开開门門员員会會长長获獲编編辑輯删刪级級龄齡税稅网網链鏈别別动動项項写寫读讀议議隐隱与與"
    "记記统統条條后後传傳图圖显顯点點击擊创創应應实實这這业業资資帮幫满滿质質规規线線无無换換兑兌现現积積识識纳納"
)
TRADITIONAL = str.maketrans(_PAIRS[::2], _PAIRS[1::2])


@cache
def load(name: str) -> dict[str, Any]:
    """One of this package's YAML files."""
    data: dict[str, Any] = yaml.safe_load((Path(__file__).parent / f"{name}.yaml").read_text(encoding="utf-8"))
    return data


def _share(wording: str) -> int:
    return zlib.crc32(wording.casefold().encode()) % 100


@cache
def wordings(file: str, key: str, language: str, held_out: bool) -> tuple[str, ...]:
    """One side of a list. The hash is of the wording alone, so it falls on the same side in every list."""
    ranked = sorted(load(f"wordings/{file}")[key][language], key=_share)
    # A short list can hash to one side, and then gives its nearest wording to the other.
    cut = min(max(sum(_share(wording) < 20 for wording in ranked), 1), len(ranked) - 1)
    return tuple(ranked[:cut] if held_out else ranked[cut:])
