from threading import Thread

from flask import before_render_template

from dicetower_host.app.jobs import Job


def test_a_job_that_ends_while_its_page_is_drawn_is_looked_at_again(client, parts, monkeypatch):
    monkeypatch.setattr(Thread, "start", lambda thread: None)
    job = Job("Reading scores.csv", "/paper")
    job_id = parts.jobs.start(job, lambda job: None)

    def end(*_, **__):
        job.over = True

    with before_render_template.connected_to(end):
        page = client.get(f"/jobs/{job_id}").text
    assert f'data-refresh="/jobs/{job_id}/progress"' in page and "Go on" not in page
    assert "data-reload" in client.get(f"/jobs/{job_id}/progress").text
