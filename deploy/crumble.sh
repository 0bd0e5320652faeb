#!/bin/sh
# For /usr/local/bin/crumble. Lets root run Crumble's commands as the site's user, with the site's settings.
set -ae
. /etc/crumble.env
exec /sbin/runuser -u crumble -- /opt/crumble/bin/crumble "$@"
