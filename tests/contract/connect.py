"""The official Python MCP client connects by the address alone, asks a question, and gets its answer."""

import asyncio
import os
from typing import Any
from urllib.parse import urlsplit

import httpx2
from mcp import Client
from mcp.client.oauth import BrowserAuth

WAGGLE = os.environ["WAGGLE"]


async def main() -> None:
    admin = httpx2.AsyncClient(base_url=f"{WAGGLE}/api", trust_env=False)

    async def post(path: str, **body: Any) -> Any:
        return (await admin.post(path, json=body)).raise_for_status().json()

    session = await post("/auth/register", name="Sam", email="sam-mcp@example.org", password="a sample password")
    admin.headers["authorization"] = f"Bearer {session['token']}"
    hive = (await post("/hives", name="Sample hive"))["id"]

    async def consent(url: str) -> None:
        """Makes the calls of the consent page, which the browser tests drive."""
        async with httpx2.AsyncClient(trust_env=False) as browser:
            page = (await browser.get(url)).headers["location"]
            assert page.startswith(f"{WAGGLE}/oauth/authorize?"), page
            request = urlsplit(page).query
            assert (await post("/grant-requests", request=request))["clientName"] == "Sample client"
            await browser.get((await post(f"/hives/{hive}/grants", request=request, agent={"name": "deployer"}))["url"])

    async with asyncio.TaskGroup() as tabs:

        async def open_url(url: str) -> None:
            tabs.create_task(consent(url))

        async with Client(f"{WAGGLE}/mcp", auth=BrowserAuth("Sample client", open_url=open_url)) as client:
            action = {"name": "deploy", "arguments": {"to": "live"}}
            asked = (
                await client.call_tool("decision_ask", {"question": "Deploy?", "action": action})
            ).structured_content
            await post(f"/decisions/{asked['id']}/answer", approved=True)
            [item] = (await client.call_tool("recall_decisions", {"wait_seconds": 45})).structured_content["items"]

    assert (item["answer"]["approved"], item["answer"]["actionDigest"]) == (True, asked["action"]["digest"]), item
    print("test the official Python client connects and asks ... ok")


asyncio.run(main())
