// Linked into every module, for meter.ts and finish.ts.

void pulka_work_done(unsigned units);

void pulka_work(unsigned units)
{
    pulka_work_done(units);
}

// With this exported, a module has a section of globals and one of data.
char pulka_anchor = 1;
