// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The vendors' extensions.

def : Doc<"amd_sadhi", "src2 plus the absolute differences of the four pairs of bytes, shifted left by 16">;
let Parameters = ["src0: the upper 32 bits", "src1: the lower 32 bits",
                  "src2: how far to shift them right, modulo the size of a uint"] in
def : Doc<"amd_bitalign amd_bytealign">;
let Parameters = ["src0: the field's width, modulo 32", "src1: its lowest bit, modulo 32"] in
def : Doc<"amd_bfm">;
let Parameters = ["src0: holds the field", "src1: its lowest bit, modulo 32", "src2: its width, modulo 32"] in
def : Doc<"amd_bfe">;

let Parameters = ["data, current: what this work-item offers", "c: the sub-group local id to read",
                  "next: what it offers to reads that run past the end of the sub-group",
                  "previous: what it offers to reads that run past the start",
                  "delta: how many places away to read", "value: the bits of this work-item's id to flip"] in
def : Doc<"intel_sub_group_shuffle*">;
def : Doc<"intel_sub_group_block_{read,write}*"> {
  let Parameters = ["p: the start of the block", "data: this work-item's column of the block",
                    "byte_coord: the block's corner: x in bytes, y in rows"];
  let Undefined = "Some work-item of the sub-group does not reach the call or names another block, or "
                  "the sub-group is not full.";
}
let Parameters = ["src_byte_offset: the rectangle's corner: x in bytes, y in rows",
                  "width: its width in elements; a constant", "height: its height in rows; a constant",
                  "texels: this work-item's share of it"] in
def : Doc<"intel_sub_group_media_block_*">;
def : Doc<"intel_sub_group_2d_block_*"> {
  let Parameters = ["base_address: the start of the whole matrix", "width: the matrix's width in bytes",
                    "height: its height in rows", "pitch: bytes from one row to the next",
                    "coord: the block's corner: x in elements, y in rows",
                    "destination: receives this work-item's share", "value: this work-item's share"];
  let Details = "The name gives the bits of an element, then a block's rows and columns and the number "
                "of blocks.";
  let Undefined = "Some work-item of the sub-group does not reach the call, or names another block.";
}
def : Doc<"intel_sub_group_*_matrix_mad_k*"> {
  let Parameters = ["a: this work-item's columns of the left matrix", "b: its column of the right matrix",
                    "acc: its column of the matrix to add"];
  let Details = "The sub-group multiplies together, and each work-item gets one column of the result.";
  let Undefined = "Some work-item of the sub-group does not reach the call.";
}
let Parameters = ["payload: the operation's settings so far", "result: what an evaluation returned",
                  "src_image: the frame that is being encoded",
                  "ref_image, fwd_ref_image, bwd_ref_image: a frame to predict it from",
                  "src_coord: the macroblock's top left pixel", "qp: the quantization parameter",
                  "vme_media_sampler: a sampler that is initialized with CLK_AVC_ME_INITIALIZE_INTEL"] in
def : Doc<"intel_sub_group_avc_*">;
