# Crumble on PostgreSQL, at http://localhost:8000. Put any settings in deploy/.env, and a password of letters and digits:
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" > deploy/.env
#   docker compose --file deploy/compose.yaml up --detach --build
name: crumble

services:
  web:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: [serve, --host, 0.0.0.0, --workers, "2"]
    environment:
      CRUMBLE_DATABASE_URL: postgresql://crumble:${POSTGRES_PASSWORD:?Put it in deploy/.env}@database/crumble?sslmode=disable
      CRUMBLE_TIMEZONE: ${CRUMBLE_TIMEZONE:-}
      CRUMBLE_TRUSTED_PROXIES: ${CRUMBLE_TRUSTED_PROXIES:-}
      CRUMBLE_BASE_PATH: ${CRUMBLE_BASE_PATH:-}
      CRUMBLE_EMBED_IN: ${CRUMBLE_EMBED_IN:-}
      CRUMBLE_RATE_LIMIT: ${CRUMBLE_RATE_LIMIT:-}
      CRUMBLE_METRICS_TOKEN: ${CRUMBLE_METRICS_TOKEN:-}
      CRUMBLE_ACCESS_LOG: ${CRUMBLE_ACCESS_LOG:-}
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["backups:/data"]
    depends_on:
      database:
        condition: service_healthy
    init: true
    restart: unless-stopped
    stop_grace_period: 30s

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: crumble
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put it in deploy/.env}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, crumble]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  backups:
  database:
