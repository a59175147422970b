# make install, make uninstall (both take PREFIX and DESTDIR) and make deb. See docs/install.md.

PREFIX ?= /usr/local
export PREFIX DESTDIR

.PHONY: install uninstall deb packages-deb

install deb: all
deb: | packages-deb
install uninstall deb:
	@framework/platform/posix/install/install.sh $@

packages-deb: packages-run
	@framework/platform/posix/packages.sh deb
