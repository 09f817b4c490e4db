//! `predict`, and times that come back in each of the three forms.

use tofu::internal::tune::results::Source;
use tofu::internal::tune::{LogicFile, results};

use crate::common::{Desk, logic};

const SIZES: [[u32; 4]; 2] = [[1000, 64, 1, 48], [4096, 4096, 2, 1024]];

fn desk() -> Desk {
    let solutions = [(1, "SolutionNameMin: Cijk_small"), (4, "AssertSummationElementMultiple: 64")];
    let text = logic("", "Equality", &solutions, &[(SIZES[0], 0, 1.0), (SIZES[1], 1, 2.0)]);
    Desk::with(&[("a, b.yaml", &text)])
}

#[test]
fn predict_has_a_row_for_each_size_and_solution() {
    let desk = desk();
    desk.run(
        "tofu-tune predict 'a, b.yaml' -o p.csv; tofu-tune predict . --compute-units 38 -o q.csv",
        0,
        &[],
    );
    assert!(desk.read("p.csv").starts_with("logic,solution,m,n,batch,k,us,"));
    let rows = desk.records("p.csv");
    let keys: Vec<_> =
        rows.iter().map(|row| (row.size, row.solution, row.microseconds.is_some())).collect();
    assert_eq!(
        keys,
        [(SIZES[0], 0, true), (SIZES[0], 1, false), (SIZES[1], 0, true), (SIZES[1], 1, true)]
    );
    assert!(
        rows.iter()
            .all(|row| row.source == Source::Modelled && row.logic.as_os_str() == "a, b.yaml")
    );
    assert!(desk.records("q.csv")[3].microseconds.unwrap() > 4.0 * rows[3].microseconds.unwrap());
}

#[test]
fn no_output_replaces_an_input_or_a_measurement() {
    let (desk, measured) =
        (desk(), "logic,solution,m,n,batch,k,us\n\"a, b.yaml\",0,64,64,1,64,9.5\n");
    desk.write("measured.csv", measured);
    desk.run("tofu-tune predict . -o p.csv; tofu-tune predict . -o p.csv", 0, &[]);
    desk.run("tofu-tune predict . -o measured.csv", 1, &["measured.csv exists"]);
    desk.run("tofu-tune predict . -o 'a, b.yaml'", 1, &["is an input"]);
    desk.run("tofu-tune calibrate measured.csv -o ./measured.csv", 1, &["is an input"]);
    desk.run("tofu-tune calibrate p.csv -o measured.csv", 1, &["measured.csv exists"]);
    let before = desk.read("p.csv");
    desk.run("tofu-tune predict . missing.yaml -o p.csv", 1, &["missing.yaml"]);
    assert_eq!((desk.read("measured.csv").as_str(), desk.read("p.csv")), (measured, before));
    desk.run("tofu-tune predict . > /dev/full", 1, &["No space"]);
}

#[test]
fn a_results_file_reads_the_same_however_a_spreadsheet_saved_it() {
    let desk = desk();
    let clean = "logic,solution,m,n,batch,k,us\nx.yaml,1,64,32,2,16,9.5\nx.yaml,0,64,32,2,16,\n";
    desk.write("r.csv", clean);
    let expected = desk.records("r.csv");
    assert_eq!((expected[0].size, expected[0].microseconds), ([64, 32, 2, 16], Some(9.5)));
    desk.write("r.csv", "Logic,Solution,M,N,Batch,K,us,Compute Units\nx.yaml,0,1,1,1,1,2,80\n");
    assert_eq!(desk.records("r.csv")[0].compute_units, Some(80));
    for saved in [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace(',', ";"),
        clean.replace(',', "\t"),
        clean.replace(',', " , ").replace("logic", "Logic").replace("us", "US"),
        format!("Times of Monday\n\n{}", clean.replace('\n', "\n,,,,,,\n")),
        clean.replace(",64,", ",64.0,").replace("9.5", "\"0.95E+01\""),
        "us,k,note,batch,n,m,solution,logic\n9.5,16,a,2,32,64,1,x.yaml\n,16,,2,32,64,0,x.yaml"
            .into(),
    ] {
        desk.write("r.csv", &saved);
        assert_eq!(desk.records("r.csv"), expected, "{saved}");
    }
}

#[test]
fn a_damaged_results_file_is_refused_with_its_line() {
    let desk = desk();
    let good = "logic,solution,m,n,batch,k,us\n\n\"a, b.yaml\",0,64,64,1,64,9.5\n";
    for (row, cause) in [
        ("\"a, b.yaml\",0,64,64,1", "has 5 cells"),
        ("\"a, b.yaml\",0,64,64,1,64,9,5", "has 8 cells"),
        ("\"a, b.yaml\",0,64,64,1,64,fast", "us is `fast`"),
        ("\"a, b.yaml\",0,64,64,1,64,NaN", "us is `NaN`"),
        ("\"a, b.yaml\",0,64,64,1,64,-1", "a time is above 0"),
        ("\"a, b.yaml\",0,1.024,64,1,64,2", "m is `1.024`"),
        ("\"a, b.yaml\",2,64,64,1,64,2", "names solution 2, but a, b.yaml has 2"),
        ("gone.yaml,0,64,64,1,64,2", "no logic file `gone.yaml`"),
    ] {
        desk.write("r.csv", format!("{good}{row}\n"));
        desk.run("tofu-tune calibrate r.csv -o c.json", 1, &["error: r.csv:4: ", cause]);
        assert!(!desk.path("c.json").exists());
    }
    desk.write("r.csv", "logic,solution,m,n,k,us\n");
    desk.run("tofu-tune calibrate r.csv", 1, &["these are not results"]);
    assert!(results::read(&desk.path("r.csv")).unwrap_err().to_string().contains("no header"));
}

pub fn bench_block(number: u32, us: &str, name: &str) -> String {
    format!(
        "[{number}]:transA,transB,grouped_gemm,batch_count,m,n,k,alpha,lda,beta,a_type,b_type,c_type,\
         d_type,compute_type,hipblaslt-Gflops,hipblaslt-GB/s,us\n    \
         T,N,0,2,4096,2048,1024,1,1024,0,f16_r,f16_r,f16_r,f16_r,f32_r,1.5,2.5,{us}\n    \
         --Solution index: {number}\n    --Solution name:  {name}\n    --kernel name:    k\n"
    )
}

#[test]
fn the_bench_and_tensiles_client_give_times_by_a_solutions_name() {
    let desk = desk();
    let file = LogicFile::open(&desk.path("a, b.yaml"), None).unwrap();
    let name = &file.candidates[1].as_ref().unwrap().entry.name;
    let blocks = [
        bench_block(0, "70.5", "Cijk_small"),
        bench_block(1, "61.25", name),
        bench_block(2, "9", "Cijk_other"),
    ];
    let winner = format!("Winner: \n{}", blocks[1]);
    desk.write(
        "bench.txt",
        format!("hipBLASLt version: 100201\nIs supported 3\n{}{winner}", blocks.concat()),
    );
    desk.write(
        "client.csv",
        format!(
            "GFlops, SizeI, SizeJ, SizeK, SizeL, LDD, LDC, LDA, LDB, TotalFlops, WinnerName, \
             Cijk_small, {name}\n\
             0, 1000, 500, 2, 100, 1000, 1000, 100, 100, 200000000, Cijk_small, 8000, -1\n"
        ),
    );
    let import = "tofu-tune import bench.txt client.csv --logic . -o r.csv";
    desk.run(import, 0, &["bench.txt:14: no logic file has the solution Cijk_other"]);
    let times: Vec<_> = desk
        .records("r.csv")
        .iter()
        .map(|it| (it.solution, it.size, it.microseconds.unwrap(), it.source))
        .collect();
    let (size, measured) = ([4096, 2048, 2, 1024], Source::Measured);
    assert_eq!(
        times,
        [
            (0, size, 70.5, measured),
            (1, size, 61.25, measured),
            (0, [1000, 500, 2, 100], 25.0, measured)
        ]
    );

    desk.run("tofu-tune import bench.txt", 1, &["bench.txt:4: ", "with --logic"]);
    desk.write("bench.txt", blocks[0].lines().take(2).collect::<Vec<_>>().join("\n"));
    desk.run("tofu-tune import bench.txt --logic .", 1, &["bench.txt:2: ", "--print_kernel_info"]);
}
