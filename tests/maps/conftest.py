import pytest


@pytest.fixture
def ask(client):
    def solve(body, status=200, **options):
        response = client.post("/api/map/solve", data=body, query_string=options)
        assert response.status_code == status, response.text[:300]
        return response.json if status == 200 else response.json["error"]

    return solve
