#include "tools/explain/rules.h"

char *finding_text(const Finding *finding, const Node *node)
{
    return source_between(finding->source, node->first->start, node->last->end);
}

void finding_add(Finding *finding, const Node *node)
{
    int next = 1;
    while (finding->words[next]) next++;
    finding->words[next] = node->kind == NODE_VARIABLE
                               ? source_between(finding->source, node->at->start, node->at->end)
                               : finding_text(finding, node);
}
