FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    cargo install --locked --path . --root /out

FROM debian:bookworm-slim
# The authorities by which it checks webhooks, model providers and PostgreSQL.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/ca-certificates.crt
COPY --from=build /out/bin/relayard /usr/local/bin/relayard
RUN install -d -o 10001 -g 10001 -m 0700 /data
USER 10001:10001
# The admin API stays on the container's loopback, where `docker exec` reaches it.
ENV RELAYARD_DATA=/data RELAYARD_LISTEN=0.0.0.0:7700
VOLUME /data
EXPOSE 7700
ENTRYPOINT ["relayard"]
CMD ["serve"]
