import bisect, collections, copy, functools, heapq, itertools, json, math, re, string, sys
from typing import *
from bisect import bisect_left, bisect_right, insort
from collections import Counter, OrderedDict, defaultdict, deque, namedtuple
from copy import deepcopy
from functools import *
from heapq import *
from itertools import *
from math import inf
