FROM python:3.11-slim

WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
COPY cogs cogs
COPY data data
RUN python -m venv /opt/redline \
    && /opt/redline/bin/pip install --no-cache-dir -c constraints.txt . \
    && useradd --system --uid 10001 redline \
    && install -d -o redline -m 700 /data

USER redline
WORKDIR /data
VOLUME /data
ENV PATH=/opt/redline/bin:$PATH REDLINE_DATABASE=/data/redline.sqlite3 PYTHONUNBUFFERED=1
ENTRYPOINT ["redline"]
CMD ["run"]
