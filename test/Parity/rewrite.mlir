// RUN: shop-opt-stock %s --canonicalize --cse -o %t.stock
// RUN: shop-opt-tenon %s --canonicalize --cse -o %t.tenon
// RUN: diff %t.stock %t.tenon
// RUN: FileCheck %s --input-file %t.tenon

// CHECK-LABEL: @folders
// CHECK-DAG: %[[LOW:.*]] = shop.const 3 : i32
// CHECK-DAG: %[[HIGH:.*]] = shop.const 4 : i32
// CHECK-NEXT: shop.done %[[LOW]], %[[HIGH]]
shop.bench @folders {
  %two = shop.const 2 : i32
  %five = shop.const 5 : i32
  %sum = shop.glue %two, %five : i32
  %low, %high = shop.split %sum
  shop.scrap
  shop.done %low, %high : i32, i32
}

// CHECK-LABEL: @trait_folder
// CHECK-NOT: shop.flip
shop.bench @trait_folder {
^bb0(%plank: !shop.plank<1>):
  %back = shop.flip %plank : <1>
  %front = shop.flip %back : <1>
  shop.done %front : !shop.plank<1>
}

// CHECK-LABEL: @generated_patterns
// CHECK: %[[SUM:.*]] = shop.glue %arg0, %arg0
// CHECK-NEXT: %[[WIDE:.*]] = shop.widen %[[SUM]] by 2
// CHECK-NEXT: shop.label "blunt" x 1 bold on oak {font = "saw"}
// CHECK-NEXT: shop.done %[[WIDE]], %[[WIDE]]
shop.bench @generated_patterns {
^bb0(%x: i32):
  %wide = shop.widen %x by 2 : i32
  %twice = shop.glue %wide, %wide : i34
  %again = shop.glue %wide, %wide : i34
  shop.trim @saw oak hand teeth 0
  shop.done %twice, %again : i34, i34
}
