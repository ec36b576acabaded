"""The page that is shown while long work goes on, and says how it ended."""

from copy import copy

from flask import Blueprint, abort, redirect, render_template
from flask.typing import ResponseReturnValue

from dicetower_host.app.context import parts
from dicetower_host.app.jobs import Job

pages = Blueprint("jobs", __name__)


def find(job_id: str) -> Job:
    return parts().jobs.get(job_id) or abort(404)


@pages.get("/jobs/<job_id>")
def job(job_id: str) -> ResponseReturnValue:
    found = copy(find(job_id))  # or it could end between the choice of a page and its drawing
    if found.over and found.page:
        return render_template(found.page, job=found, job_id=job_id, result=found.result)
    if found.over and not (found.told or found.warnings or found.failure):
        return redirect(found.back)
    return render_template("job.html", job=found, job_id=job_id)


@pages.get("/jobs/<job_id>/progress")
def progress(job_id: str) -> str:
    return render_template("progress.html", job=find(job_id))
