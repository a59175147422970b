# make site and make serve. The site is made of the last commit and the original lessons, without a
# learner's edits. With GAMES=no it is only for reading, and needs neither npm nor Emscripten.
# COURSE=FOLDER adds a teacher's lessons, and SOLUTIONS=no leaves the solutions out.

SITE = build/tools/site
SITE_COURSE = build/site-work/course
SITE_NEW = build/site-work/new
SITE_LIVE = $(if $(filter no,$(GAMES)),,--live)
SITE_SOURCES = $(call sources,tools/site)
SITE_PAGE = framework/tools/site/page
PORT = 8000

.PHONY: site serve packages-site

packages-site: packages-run
	@framework/platform/posix/packages.sh site

$(call objects,release,$(SITE_SOURCES)) $(SITE_SOURCES:%=build/lint/%.ok): | packages-site

$(SITE): $(call objects,release,$(SITE_SOURCES)) build/release/framework.a
	@mkdir -p $(@D)
	$(Q)$(CC) $^ $(LINK) -lcmark-gfm-extensions -lcmark-gfm -o $@

test: $(SITE)

# The download is a repository of one commit, since `pulka reset` takes the originals from git.
define SITE_DOWNLOAD
$(Q)git -C $(SITE_COURSE) init --quiet --initial-branch=main
$(Q)git -C $(SITE_COURSE) add --all --force
$(Q)git -C $(SITE_COURSE) -c user.name=Pulka -c user.email= -c commit.gpgsign=false \
	commit --quiet --no-verify --message='The course'
$(Q)tar -czf build/site-work/pulka.tar.gz --owner=0 --group=0 --transform='s|^\.|pulka|' \
	-C $(SITE_COURSE) .
$(Q)mv build/site-work/pulka.tar.gz $(SITE_COURSE)
endef

# SITE_RUNTIME adds what plays and compiles, and SITE_OFFLINE what keeps it all in the browser.
site: all $(SITE) $(if $(SITE_LIVE),$(NPM))
	$(Q)rm -rf $(SITE_COURSE) $(SITE_NEW) && mkdir -p $(SITE_COURSE)
	$(Q)git archive --output=build/site-work/course.tar HEAD
	$(Q)tar -xf build/site-work/course.tar -C $(SITE_COURSE) --exclude=lessons
	$(Q)rm -rf build/site-work/copy && $(PULKA) init build/site-work/copy $(if $(COURSE),--from "$$COURSE") \
		$(if $(filter no,$(SOLUTIONS)),--no-solutions) >/dev/null
	$(Q)cp -R build/site-work/copy/lessons build/site-work/copy/tests $(SITE_COURSE)
	$(SITE_DOWNLOAD)
	$(Q)$(SITE) $(SITE_COURSE) $(SITE_NEW) $(SITE_LIVE)
ifneq ($(SITE_LIVE),)
	$(Q)$(ESBUILD) --minify --outdir=$(SITE_NEW) $(SITE_PAGE)/workbench.ts $(SITE_PAGE)/front.ts
	$(SITE_RUNTIME)
	$(SITE_OFFLINE)
endif
	$(Q)rm -rf build/site && mv $(SITE_NEW) build/site
	@echo "The site is in build/site. To open it: make serve"

serve: site $(NPM)
	$(Q)$(ESBUILD) --platform=node --outfile=build/site-work/serve.cjs framework/tools/site/serve.ts
	$(Q)node build/site-work/serve.cjs build/site $(PORT)
