interface Employee {
  name: string;
  boss: Employee | null;
  reports: Employee[];
  depth: number;
}

function hire(name: string, boss: Employee | null = null): Employee {
  const employee: Employee = { name, boss, reports: [], depth: boss ? boss.depth + 1 : 0 };
  boss?.reports.push(employee);
  return employee;
}

function commonBoss(a: Employee, b: Employee): Employee {
  while (a !== b) {
    if (a.depth >= b.depth) a = a.boss!;
    else b = b.boss!;
  }
  return a;
}

function chart(employee: Employee, prefix = ""): string {
  return employee.reports
    .map((report, i, { length }) => {
      const last = i === length - 1;
      return `${prefix}${last ? "└─" : "├─"} ${report.name}\n${chart(report, prefix + (last ? "   " : "│  "))}`;
    })
    .join("");
}

const chief = hire("chief");
const [build, sell] = ["build", "sell"].map((name) => hire(name, chief));
const tools = hire("tools", build),
  tester = hire("tester", hire("quality", build));
console.log(chart(chief) + commonBoss(tools, tester).name, commonBoss(tester, sell).name);
