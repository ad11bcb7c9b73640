# What `tapwright init` writes: the files for all, and those of one language. {on} is the device.
all:
  .gitignore: |
    tapwright-out/
  .github/workflows/tapwright.yml: |
    # Set the repository variable TAPWRIGHT_ARCHIVE to the address of an archive that Tapwright's `./dev package` made.
    name: Tapwright
    on: [push, pull_request]
    jobs:
      smoke:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v4
          - name: Install Tapwright
            env:
              ARCHIVE: ${{ vars.TAPWRIGHT_ARCHIVE }}
            run: |
              sudo apt-get update -qq && sudo apt-get install -y -qq fonts-noto-cjk
              mkdir "$RUNNER_TEMP/tapwright"
              curl -fsSL "$ARCHIVE" | tar xz -C "$RUNNER_TEMP/tapwright" --strip-components 1
              echo "$RUNNER_TEMP/tapwright/bin" >> "$GITHUB_PATH"
          # Start your app here, at the address that tapwright.yaml names.
          - name: Run the smoke plan
            run: tapwright run smoke.plan.yaml
          - name: Keep the reports
            if: always()
            uses: actions/upload-artifact@v4
            with:
              name: tapwright-reports
              path: tapwright-out
en:
  tapwright.yaml: |
    # The app to test: a web address, or a device such as `android` together with `app: com.example.shop`.
    on: {on}
    # viewport: desktop
    # timeout: 15s
    # params: {USER: ann}
  smoke.plan.yaml: |
    name: Smoke
    cases:
      - cases/
    retries: 1
  cases/first.txt: |
    # The app opens
    Priority: P0
    1. No error is shown
    // Go on with steps of your own. Put the app's words in quotation marks:
    // 2. Type "tea" into the search field and press Enter
    // 3. Tap "Green tea"
    // 4. The page shows "Add to cart"
zh:
  tapwright.yaml: |
    # 被测应用：网址，或者设备（如 android，并加上 app: com.example.shop）。
    on: {on}
    # viewport: desktop
    # timeout: 15s
    # params: {USER: 张三}
  smoke.plan.yaml: |
    name: 冒烟测试
    cases:
      - cases/
    retries: 1
  cases/first.txt: |
    # 应用能正常打开
    优先级：P0
    1. 页面没有报错
    // 接着写你自己的步骤，界面上的文字请加引号：
    // 2. 在搜索框中输入"绿茶"并回车
    // 3. 点击"西湖龙井"
    // 4. 页面显示"加入购物车"
