FROM rust:1-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --profile dist --path . --root /built

# The binary holds its fonts, games, migrations and root certificates. curl is only for the health check.
FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --uid 10001 --home-dir /data oddsmith \
    && install -d -o oddsmith /data
COPY --from=build /built/bin/oddsmith /usr/local/bin/
USER 10001
WORKDIR /data
VOLUME /data
ENV ODDSMITH_METRICS=0.0.0.0:9100
EXPOSE 9100
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s CMD ["curl", "-fsS", "http://127.0.0.1:9100/healthz"]
ENTRYPOINT ["oddsmith"]
CMD ["serve"]
