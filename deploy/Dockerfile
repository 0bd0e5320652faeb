# From the top of the repository: docker build --file deploy/Dockerfile --tag crumble .
FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/crumble \
 && /opt/crumble/bin/pip install --no-cache-dir --constraint /source/requirements/dev.txt "/source[postgres]"

FROM python:3.11-slim
COPY --from=build /opt/crumble /opt/crumble
RUN useradd --uid 10001 crumble && install --directory --owner crumble /data
USER crumble
WORKDIR /data
VOLUME /data
ENV PATH=/opt/crumble/bin:$PATH CRUMBLE_DATABASE_URL=sqlite:////data/crumble.sqlite3
EXPOSE 8000
HEALTHCHECK --start-period=10s \
  CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/readyz')"]
ENTRYPOINT ["crumble"]
CMD ["serve", "--host", "0.0.0.0"]
