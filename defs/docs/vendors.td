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

//===-- Types, constants and features -------------------------------------===//

def : Doc<"ARM_TERMINATION_*", "The status with which a kernel ends early">;

def : Doc<"cache_target_*_img", "The cache, or the memory, that an operation applies to">;
def : Doc<"cache_persistence_level_*_img", "How long the data should stay in the cache">;
def : Doc<"cache_coherence_*_img", "The level of cache at which an access is coherent">;
def : Doc<"L2_cache_policy_*_img", "Whether an access takes a line of the L2 cache">;
def : Doc<"__opencl_img_bit_interleave", "The interleaving of bits">;
def : Doc<"__opencl_img_dot_interleaved", "Two dot products at once">;
def : Doc<"__opencl_img_matmul_1x2_2x2", "Products of a 1x2 and a 2x2 matrix">;
def : Doc<"__opencl_img_matmul_2x4_4x4", "Products of a 2x4 and a 4x4 matrix">;
def : Doc<"__opencl_img_fence", "Fences for one level of cache">;
def : Doc<"__opencl_img_cache", "Flushing and invalidating caches">;
def : Doc<"__opencl_img_load_store", "Loads and stores with a cache policy">;
def : Doc<"__opencl_img_swap", "Exchanges between neighbouring work-items">;

def : Doc<"intel_sub_group_avc_*_payload_t", "The settings of a motion estimation, before it is evaluated">;
def : Doc<"intel_sub_group_avc_*_result_t", "What a motion estimation found">;
def : Doc<"intel_sub_group_avc_*_streamout_t", "A search's result, with the best match for each shape">;
def : Doc<"intel_sub_group_avc_*_streamin_t", "An earlier search's best matches, for the next to beat">;
def : Doc<"CLK_AVC_*_INITIALIZE_INTEL", "Initializes a variable of a motion estimation type">;
foreach group = [
    ["INTERLACED_SCAN", "A field of an interlaced picture"],
    ["MAJOR_[0-9]*", "How a macroblock is partitioned"],
    ["MAJOR_{FORWARD,BACKWARD,BIDIRECTIONAL}", "The direction in which a partition is predicted"],
    ["MINOR", "How an 8x8 block is partitioned"],
    ["PARTITION_MASK", "The shapes that a search may use; masks are combined with &"],
    ["SLICE_TYPE", "The kind of slice that default costs are for"],
    ["SEARCH_WINDOW", "The size and the path of a search"],
    ["SAD_ADJUST_MODE", "The transform before the differences are summed"],
    ["SUBPIXEL_MODE", "How finely motion vectors are refined"],
    ["COST_PRECISION", "The unit of distance in the table of costs"],
    ["BIDIR_WEIGHT", "The weight between two references"],
    ["BORDER_REACHED", "A side of the search window that the best match touches"],
    ["INTRA_[0-9]*", "The size of an intra-predicted block"],
    ["INTRA_LUMA_PARTITION_MASK", "The block sizes that intra prediction may use"],
    ["INTRA_NEIGHBOR", "A neighbouring macroblock that intra prediction may read"],
    ["SKIP_BLOCK", "The blocks, and their directions, that a skip check covers"],
    ["BLOCK_BASED_SKIP", "The size of the blocks that a skip check measures"],
    ["LUMA_PREDICTOR_MODE", "How luma is predicted from the neighbours"],
    ["CHROMA_PREDICTOR_MODE", "How chroma is predicted from the neighbours"],
    ["FRAME", "The reference frames that are used"]] in
def : Doc<"CLK_AVC_ME_" # group[0] # "_*", group[1]>;
