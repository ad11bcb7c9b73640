# The layers, lowest first. Each may use only those above it in this file.
set(data ${PROJECT_SOURCE_DIR}/data)
set(web ${PROJECT_SOURCE_DIR}/web/src)

add_layer(base LIBRARIES CURL::libcurl ICU::uc ICU::i18n OpenSSL::Crypto pugixml::pugixml yaml-cpp::yaml-cpp ${ZIP}
          ZLIB::ZLIB)
target_link_libraries(tapwright_base PUBLIC nlohmann_json::nlohmann_json opencv_core opencv_imgproc opencv_imgcodecs)

add_layer(device USES base LIBRARIES OpenSSL::Crypto pugixml::pugixml ${XCB} ${XCB_XTEST})
embed(device browser_names ${data}/browsers.txt)
embed_script(device page_script ${web}/page/main.ts)
embed_script(device stand_in_script ${web}/standin/main.ts)

add_layer(vision USES base LIBRARIES onnxruntime::onnxruntime)
embed(vision weights_manifest ${data}/weights.json)

# Tapwright's own models go where an installed program looks for them.
foreach(model forms.onnx icons.onnx icons.txt meaning.onnx meaning.txt steps.onnx)
  configure_file(${data}/models/${model} ${PROJECT_BINARY_DIR}/share/tapwright/models/${model} COPYONLY)
endforeach()

add_layer(screen USES device vision)

add_layer(language USES device vision LIBRARIES ICU::uc)
embed(language synonym_phrasebook ${data}/phrasebook/synonyms.yaml)
foreach(language en zh)
  foreach(part clauses actions expectations targets)
    embed(language ${language}_${part} ${data}/phrasebook/${language}/${part}.yaml)
  endforeach()
endforeach()
embed(language frame_phrasebook ${data}/phrasebook/frames.yaml)
embed(language icon_phrasebook ${data}/phrasebook/icons.yaml)

add_layer(forms USES screen language)

add_layer(model USES screen language)
embed(model providers ${data}/providers.yaml)
foreach(role rules rewrite pick judge extract pursue point relay predict verify explore)
  embed(model ${role}_prompt ${data}/prompts/${role}.md)
endforeach()

add_layer(locate USES screen language)

add_layer(record USES locate LIBRARIES SQLite3::SQLite3)

add_layer(engine USES locate model record)
embed(engine python_worker ${data}/worker/tapwright.py)

add_layer(jobs USES engine forms)
embed(jobs relay_wording ${data}/relay.yaml)
embed(jobs hazards ${data}/hazards.yaml)
embed(jobs audit_knowledge ${data}/audit.yaml)
embed(jobs explore_habits ${data}/explore.yaml)
embed(jobs dictation ${data}/dictation.yaml)
embed(jobs fill_lore ${data}/fill.yaml)

add_layer(report USES engine)
embed(report report_style ${web}/report/style.css)
embed_script(report report_script ${web}/report/main.ts)
embed_script(report summary_script ${web}/report/summary.ts)
embed_script(report audit_script ${web}/report/audit.ts)
embed_script(report explore_script ${web}/report/explore.ts)
embed(report playwright_helper ${web}/export/playwright.ts)
embed(report minium_helper ${data}/export/minium_helper.py)

add_layer(app USES jobs report LIBRARIES CLI11::CLI11 httplib::httplib)
embed(app page_style ${web}/report/style.css)
embed(app studio_style ${web}/studio/style.css)
embed(app mcp_offer ${data}/mcp.json)
embed(app starter ${data}/starter.yaml)
embed_script(app studio_script ${web}/studio/main.ts)
embed_script(app region_script ${web}/regions/main.ts)
target_compile_definitions(tapwright_app PRIVATE TAPWRIGHT_VERSION="${PROJECT_VERSION}")
add_executable(tapwright app/main.cpp)
target_link_libraries(tapwright PRIVATE tapwright_app)
