"""A client for the Memwarden gateway, on the standard library alone.

MEMWARDEN_URL=http://127.0.0.1:4580 MEMWARDEN_TOKEN=... python3 client.py
"""

import json
import os
import time
import urllib.error
import urllib.request
import uuid

ATTEMPTS = 4


class MemwardenError(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(f"{code}: {message}")
        self.code = code


class Memwarden:
    """One user's memory. The token says who that is."""

    def __init__(self, url: str, token: str) -> None:
        self.url = url.rstrip("/")
        self.headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}

    def save_messages(self, session: str, messages: list, note: "str | None" = None) -> dict:
        """Give the whole history, once the reply is delivered. Only its last turn is offered to the policy."""
        return self.post("/v1/save/messages", session=session, messages=messages, note=note)

    def recall_facts(self, query: str) -> dict:
        return self.post("/v1/recall/facts", query=query)

    def recall_experience(self, query: str) -> dict:
        return self.post("/v1/recall/experience", query=query)

    def post(self, path: str, **body: object) -> dict:
        request = urllib.request.Request(self.url + path, json.dumps(body).encode(), self.headers)
        for attempt in range(1, ATTEMPTS + 1):
            try:
                with urllib.request.urlopen(request, timeout=60) as response:
                    return json.load(response)
            except urllib.error.HTTPError as error:
                # A save that is sent again is stored once.
                if error.code in (429, 503) and attempt < ATTEMPTS:
                    time.sleep(attempt)
                elif error.headers.get_content_type() == "application/json":
                    raise MemwardenError(**json.load(error)["error"]) from None
                else:
                    raise


if __name__ == "__main__":
    memory = Memwarden(os.environ.get("MEMWARDEN_URL", "http://127.0.0.1:4580"), os.environ["MEMWARDEN_TOKEN"])
    history = [
        {"role": "user", "content": "I prefer morning classes."},
        {"role": "assistant", "content": "I'll suggest mornings from now on."},
    ]
    saved = memory.save_messages(str(uuid.uuid4()), history, note="The user prefers morning classes.")
    print(saved["status"], "by", saved["reason"])
    for record in memory.recall_facts("book a class, preferred time")["records"]:
        print(f"{record['type']}: {record['text']}")
