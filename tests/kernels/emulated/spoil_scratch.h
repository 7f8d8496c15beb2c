/* Given to -include, this fills a model's scratch with NaNs before each run. */
#include <string.h>

#define MODEL_WORKLOAD_BEGIN(id) (void)((id) || memset(scratch, 0xff, sizeof *scratch))
