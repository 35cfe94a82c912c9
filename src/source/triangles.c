#include "source/points.h"
