from tools.environment import run_in_environment

run_in_environment("tools.benchmark.report")
