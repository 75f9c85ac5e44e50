FROM python:3.11-slim

ENV PYTHONUNBUFFERED=1 WOUNDTRACK_DATA=/data
WORKDIR /src

COPY pyproject.toml requirements.txt README.md LICENSE ./
COPY rules rules
COPY tracker tracker
COPY templates templates
COPY static static
COPY docs/rules docs/rules
RUN pip install --no-cache-dir --constraint requirements.txt .

RUN useradd --uid 10001 --no-create-home woundtrack && install -d -m 700 -o woundtrack /data
USER woundtrack
WORKDIR /data
VOLUME /data
EXPOSE 8000

HEALTHCHECK --interval=10s --timeout=10s --start-period=60s \
  CMD ["python", "-c", "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["woundtrack"]
CMD ["serve"]
