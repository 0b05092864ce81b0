# Daresay for a household's server. docs/hosting.md says how to run it, update it and back it up.
FROM python:3.13-slim

COPY pyproject.toml README.md LICENSE /source/
COPY src /source/src
RUN pip install --no-cache-dir /source \
    && rm -r /source \
    && useradd --uid 1000 daresay \
    && install -d --owner daresay --group daresay --mode 700 /data

USER daresay
ENV DARESAY_DATA_DIR=/data
VOLUME /data
EXPOSE 8642
ENTRYPOINT ["daresay"]
